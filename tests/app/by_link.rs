//! Two devices that send each other a link for every move.

use tictactoe::Player;
use tictactoe::internal::{ActionButton, Event, Role, Route};

use crate::events::{
    A_WINS, BRING_BACK, COMPUTER, FRIEND, PLAY_BOTH_SIDES, USE_OWN_SETTINGS, named,
};
use crate::tab::Tab;

const SEND: &str = "Send this to your friend.";

fn send(from: &mut Tab, to: &mut Tab) -> String {
    let link = from.link_for_friend();
    to.open(&link);
    link
}

/// Returns each link.
fn play(pair: &mut [Tab; 2], first: usize, cells: &str) -> Vec<String> {
    let turns = (first..).zip(cells.split(' '));
    Vec::from_iter(turns.map(|(turn, cell)| {
        let [mover, other] = pair.get_disjoint_mut([turn % 2, (turn + 1) % 2]).unwrap();
        send(mover.play(cell), other)
    }))
}

fn pair() -> [Tab; 2] {
    [Tab::first_visit(), Tab::first_visit()]
}

#[test]
fn each_side_keeps_its_seat_until_it_asks_to_play_both() {
    let mut pair = pair();
    play(&mut pair, 0, "b2 c2 b1");
    let [a, b] = &mut pair;
    assert_eq!(
        (a.reload().message(), b.reload().message()),
        (SEND.into(), "Player A put X on b1. Your turn.".into())
    );
    assert_eq!(
        a.view().buttons,
        [ActionButton::SendLink, ActionButton::PlayBothSides]
    );
    assert_eq!(b.panel().players[1].role, Role::You);
    assert_eq!(
        a.play("a1").message(),
        format!("It is Player B's turn. {SEND}")
    );
    assert_eq!(
        b.send(Event::Undo).said(),
        ["You can take back only your own last move."]
    );
    assert_eq!(
        b.play("a1 c3").send(Event::Undo).play("a3").link(),
        "board=3x3x3&moves=b2c2b1a3"
    );
    assert_eq!(a.send(PLAY_BOTH_SIDES).play("a1 c3").marks(), 5);
}

#[test]
fn both_count_each_result_once_and_a_rematch_swaps_the_starter() {
    for askers in [&[0][..], &[1], &[0, 1]] {
        let mut pair = pair();
        let links = play(&mut pair, 0, A_WINS);
        assert_eq!(pair[0].message(), SEND);
        for &asker in askers {
            assert_eq!(
                pair[asker].send(Event::Restart).send(Event::Restart).link(),
                "board=3x3x3&first=B"
            );
        }
        if askers == [0] {
            let [a, b] = &mut pair;
            assert_eq!(a.play("b2").marks(), 0);
            send(a, b);
        }
        let rematch = play(&mut pair, 1, A_WINS);
        for tab in &mut pair {
            for link in links.iter().chain(&rematch) {
                assert_eq!(tab.open(link).reload().score(), [1, 1, 0], "{link}");
            }
        }
        assert!(!pair[1].games_offers(ActionButton::BringBack));
    }
}

#[test]
fn a_rematch_brings_the_result_of_a_game_whose_last_link_was_not_sent() {
    let mut pair = pair();
    play(&mut pair, 0, "a1 a2 b1 b2");
    let [a, b] = &mut pair;
    let rematch = send(a.play("c1").send(Event::Restart), b);
    assert_eq!(
        b.message(),
        "This is a rematch. The last game ended with \"Winner: Player A\"."
    );
    assert_eq!(
        [a.score(), b.open(&rematch).reload().score()],
        [[1, 0, 0]; 2]
    );
    assert_eq!(b.play("b2").link(), "board=3x3x3&first=B&moves=b2");
}

#[test]
fn either_may_start_on_an_empty_board() {
    for first in [0, 1] {
        let mut pair = pair();
        let [a, b] = &mut pair;
        send(a, b);
        assert_eq!(b.message(), "Your turn. 3 in a row wins.");
        play(&mut pair, first, A_WINS);
        assert_eq!(pair.each_ref().map(Tab::score), [[1, 0, 0]; 2]);
    }
}

#[test]
fn an_older_link_says_so_and_changes_nothing() {
    let mut pair = pair();
    let links = play(&mut pair, 0, "a1 a2 b1");
    for old in &links[..2] {
        let b = pair[1].open(old);
        assert_eq!(
            (b.marks(), b.message()),
            (
                3,
                "That link is older than your game. Nothing changed.".into()
            )
        );
    }
    play(&mut pair, 1, "b2 c1");
    let b = pair[1].send(Event::Restart).play("c3").open(&links[0]);
    assert_eq!(b.link(), "board=3x3x3&first=B&moves=c3");
}

#[test]
fn a_link_that_changes_or_plays_a_move_is_taken_only_when_asked_and_loses_nothing() {
    for (moves, fault) in [
        ("a1c3b1c2", "changes an earlier move"),
        ("a1a2b1b2c3c2", "also plays your move"),
    ] {
        let mut pair = pair();
        let link = play(&mut pair, 0, "a1 a2 b1")
            .remove(1)
            .replace("a1a2", moves);
        let a = pair[0].open(&link);
        assert!(a.message().contains(fault), "{}", a.message());
        assert!(a.marks() == 3 && a.view().buttons.contains(&ActionButton::TakeLink));
        assert!(a.go(Route::DoubtfulLink).link().ends_with(moves));
        assert_eq!(a.send(BRING_BACK).link(), "board=3x3x3&moves=a1a2b1");
    }
}

#[test]
fn a_changed_ending_replaces_the_point_that_it_had_earned() {
    let mut pair = pair();
    let link = play(&mut pair, 0, A_WINS).remove(4).replace("c1", "c3c2");
    assert_eq!(pair[1].open(&link).score(), [1, 0, 0]);
    assert_eq!(pair[1].go(Route::DoubtfulLink).score(), [0, 1, 0]);
}

#[test]
fn three_who_all_open_every_link_each_keep_a_seat() {
    let mut tabs = [
        Tab::at("board=5x5x3&players=3"),
        Tab::first_visit(),
        Tab::first_visit(),
    ];
    for (turn, cell) in "a1 a3 a5 b1 b3 b5 c1".split(' ').enumerate() {
        let link = tabs[turn % 3].play(cell).link_for_friend();
        for (index, tab) in tabs.iter_mut().enumerate() {
            tab.open(&link);
            if turn >= 2 && index != (turn + 1) % 3 {
                assert_eq!(tab.play("e5").marks(), turn + 1);
            }
        }
    }
    assert_eq!(tabs.each_ref().map(Tab::score), [[1, 0, 0, 0]; 3]);
}

#[test]
fn a_bad_invitation_names_its_fault() {
    for (link, fault) in [
        ("game=x", "game must be a small whole number"),
        ("game=9007199254740992", "game must be a small whole number"),
        ("game=1&from=C", "Player C has no seat"),
        ("from=A", "\"from\" is not a known setting"),
        ("resigned=C", "Player C has no seat"),
        (
            "moves=a1a2b1b2c1&resigned=A",
            "nobody can resign a game that is over",
        ),
    ] {
        assert!(
            Tab::first_visit().open(link).message().contains(fault),
            "{link}"
        );
    }
}

#[test]
fn if_both_have_moved_for_one_seat_whoever_takes_the_link_gets_the_other() {
    let [mut a, mut b] = pair();
    send(&mut a, &mut b);
    send(a.play("a1"), b.play("b2"));
    assert_eq!(
        b.go(Route::DoubtfulLink).message(),
        "Player A put X on a1. Your turn."
    );
    send(b.play("c3"), &mut a);
    assert_eq!(a.play("b1").marks(), 3);
}

#[test]
fn trying_the_friends_move_does_not_cost_the_seat() {
    for tried in ["c3", "b1"] {
        let mut pair = pair();
        play(&mut pair, 0, "b2 a1");
        let [a, b] = &mut pair;
        send(a.play("c3"), b.send(PLAY_BOTH_SIDES).play(tried));
        b.go(Route::DoubtfulLink).play("a3 a2");
        assert_eq!(b.link(), "board=3x3x3&moves=b2a1c3a3");
    }
}

#[test]
fn a_link_cannot_resign_for_the_player_unasked() {
    let mut pair = pair();
    let link = play(&mut pair, 0, "b2 a1").remove(1);
    let link = format!("{}&resigned=A", link.split_once('&').unwrap().1);
    assert!(
        pair[0]
            .open(&link)
            .message()
            .contains("also plays your move")
    );
    assert_eq!(pair[0].score(), [0, 0, 0]);
}

#[test]
fn the_last_games_final_link_leaves_the_rematch_on_the_board() {
    let mut pair = pair();
    let last = play(&mut pair, 0, A_WINS).remove(4);
    let b = pair[1].send(Event::Restart).play("c3").open(&last);
    assert_eq!(b.link(), "board=3x3x3&first=B&moves=c3");
    assert!(b.message().contains("older"));
}

#[test]
fn a_seat_that_only_the_rematch_has_leaves_both_games_readable() {
    let mut tab = Tab::at("game=7&from=A&moves=a1a2b1");
    tab.play("b2")
        .open("game=8&from=D&last=a1a2b1b2c1&board=5x5x3&players=4");
    assert_eq!(tab.reload().panel().players.len(), 4);
    assert!(tab.listed()[1].ends_with("Player A won"));
}

#[test]
fn a_player_keeps_their_own_name_in_any_seat() {
    let mut pair = pair();
    pair[1].send(named(Player::A, "Chris"));
    play(&mut pair, 0, "b2");
    let b = &mut pair[1];
    assert_eq!(b.message(), "Player A put X on b2. Your turn.");
    b.send(named(Player::A, "Maria"));
    assert_eq!(b.reload().message(), "Maria put X on b2. Your turn.");
    assert_eq!(
        b.play("a1 c3").message(),
        format!("It is Maria's turn. {SEND}")
    );
    let names =
        |tab: &Tab| Vec::from_iter(tab.view().names.iter().flatten().map(ToString::to_string));
    assert_eq!(names(b), ["Maria", "Chris"]);
    assert_eq!(names(b.open("board=4x4x4")), ["Chris", "Maria"]);
}

#[test]
fn a_friends_restart_is_told_once_and_the_old_game_can_be_brought_back() {
    let mut pair = pair();
    play(&mut pair, 0, "b2 a1");
    let [a, b] = &mut pair;
    let link = send(a.send(Event::Restart), b);
    assert_eq!(b.message(), "Your friend has begun a new game.");
    assert_eq!(b.open(&link).message(), "Your turn. 3 in a row wins.");
    assert_eq!(b.send(BRING_BACK).marks(), 2);
}

#[test]
fn an_invitation_leaves_the_home_game_playable_and_its_reply_is_always_taken() {
    for opponent in [FRIEND, COMPUTER] {
        let [mut a, mut b] = pair();
        let invitation = a.send(opponent).play("a1").invitation();
        a.settle().play("c3 c2").settle();
        let home = a.link();
        assert!(!a.panel().is_remote && a.marks() > 2 && a.listed().len() == 1);
        send(b.open(&invitation).play("a3"), &mut a);
        assert_eq!(a.play("b1 b3").link(), "board=3x3x3&moves=a1a3b1");
        assert_eq!(a.send(BRING_BACK).link(), home);
    }
}

#[test]
fn each_friend_who_is_invited_gets_a_game_of_their_own() {
    let mut host = Tab::first_visit();
    let replies = ["a1", "c3"].map(|cell| Tab::at(&host.invitation()).play(cell).link_for_friend());
    for (reply, moves) in replies.iter().zip(["a1b2", "c3b2"]) {
        assert!(host.open(reply).play("b2").link().ends_with(moves));
    }
}

#[test]
fn the_friend_moves_in_place_of_the_computer_and_the_player_keeps_their_preferences() {
    let [mut a, mut b] = pair();
    send(a.send(COMPUTER).play("a1").let_computer_move(), &mut b);
    send(b.play("c3"), &mut a);
    assert_eq!(a.play("b1").link(), "board=3x3x3&moves=a1c3b1");
    assert_eq!(a.send(USE_OWN_SETTINGS).link(), "board=3x3x3&b=best");
}

#[test]
fn after_the_end_the_invitation_is_to_a_new_game() {
    let mut pair = pair();
    play(&mut pair, 0, A_WINS);
    for tab in [&mut pair[0], Tab::first_visit().play(A_WINS)] {
        let friend = Tab::at(&tab.invitation());
        assert_eq!((friend.marks(), friend.score()), (0, vec![0, 0, 0]));
        assert_eq!((tab.marks(), tab.score()), (5, vec![1, 0, 0]));
    }
}

#[test]
fn a_result_cannot_be_undone() {
    let mut pair = pair();
    play(&mut pair, 0, A_WINS);
    assert!(!pair[0].panel().can_undo);
    assert_eq!(
        pair[0].send(Event::Undo).said(),
        ["By link, a result cannot be taken back."]
    );
    assert_eq!(pair.each_ref().map(Tab::score), [[1, 0, 0]; 2]);
}

#[test]
fn the_reply_to_a_move_that_was_sent_and_then_undone_is_taken() {
    for replacement in [None, Some("c3")] {
        let mut pair = pair();
        play(&mut pair, 0, "a1 a2 b1");
        let [a, b] = &mut pair;
        replacement.into_iter().fold(a.send(Event::Undo), Tab::play);
        send(b.play("c1"), a);
        assert_eq!(a.link(), "board=3x3x3&moves=a1a2b1c1");
    }
}

#[test]
fn after_a_restart_a_link_of_the_abandoned_game_says_so_and_keeps_the_new_one() {
    let mut pair = pair();
    let links = play(&mut pair, 0, "a1 a2 b1");
    let [a, b] = &mut pair;
    a.send(Event::Restart);
    for old in &links[1..] {
        assert!(a.open(old).message().contains("older") && a.marks() == 0);
    }
    send(b.play("c1"), a);
    assert_eq!(
        (a.marks(), a.message()),
        (
            0,
            "That link is of the game before. Your new game is kept.".into()
        )
    );
    assert_eq!(a.go(Route::DoubtfulLink).marks(), 4);
}
