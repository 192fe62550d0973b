//! A game counts exactly once.

use tictactoe::internal::{Choice, Event};

use crate::tab::{A_WINS, B_WINS, COMPUTER, FRIEND, Tab, board};
use crate::turns::DEAD;

#[test]
fn a_game_counts_once_and_undo_takes_its_point_back() {
    let mut tab = Tab::first_visit();
    assert_eq!(tab.play(A_WINS).play("c2 c1").reload().score(), [1, 0, 0]);
    for _ in 0..2 {
        assert_eq!(tab.send(Event::Undo).reload().score(), [0, 0, 0]);
        assert_eq!(tab.send(Event::Redo).reload().score(), [1, 0, 0]);
    }
    tab.send(Event::Undo).play("c3 c2");
    tab.send(Event::Restart).send(Event::Restart);
    assert_eq!(tab.play("a1 b2 c1 b1 b3 a2 c2 c3 a3").score(), [0, 1, 1]);
}

#[test]
fn each_board_and_line_up_has_its_own_score() {
    let players = |count| Event::Choose(Choice::Players(count));
    for (away, back) in [
        (COMPUTER, FRIEND),
        (board(3, 4, 3), board(3, 3, 3)),
        (players(3), players(2)),
    ] {
        let mut tab = Tab::first_visit();
        tab.play(A_WINS).send(away).send(Event::Restart);
        assert_eq!(tab.score().iter().sum::<u32>(), 0);
        tab.send(Event::ResetScore).reload();
        assert_eq!(tab.send(back).score(), [1, 0, 0]);
    }
}

#[test]
fn who_starts_and_the_undo_limit_do_not_split_a_score() {
    let mut tab = Tab::first_visit();
    assert_eq!(
        tab.play(A_WINS)
            .open("first=B&undos=1")
            .play(A_WINS)
            .score(),
        [1, 1, 0]
    );
}

#[test]
fn undo_takes_a_point_from_the_score_that_it_went_into() {
    let mut tab = Tab::first_visit();
    tab.play(A_WINS).send(COMPUTER).reload().send(Event::Undo);
    assert_eq!(tab.send(FRIEND).score(), [0, 0, 0]);
}

#[test]
fn after_a_reset_undo_takes_nothing_and_redo_adds_nothing() {
    let mut tab = Tab::first_visit();
    tab.play(A_WINS).send(Event::ResetScore).reload();
    assert_eq!(tab.score(), [0, 0, 0]);
    let mut other = tab.beside();
    other.send(Event::Restart).play(A_WINS);
    for event in [Event::Undo, Event::Redo, Event::Undo] {
        assert_eq!(tab.send(event).reload().score(), [1, 0, 0]);
    }
    assert_eq!(tab.play("c3 c2").score(), [1, 1, 0]);
}

#[test]
fn a_point_taken_back_before_a_reset_returns_with_redo() {
    let mut tab = Tab::first_visit();
    tab.play(B_WINS).send(Event::Undo).send(Event::ResetScore);
    assert_eq!(tab.send(Event::Redo).score(), [0, 1, 0]);
}

#[test]
fn an_early_draw_counts_like_any_result() {
    let mut tab = Tab::at(DEAD);
    tab.send(Event::TakeDraw).send(Event::TakeDraw).reload();
    assert_eq!((tab.status(), tab.score()), ("Draw".into(), vec![0, 0, 1]));
    let mut received = Tab::at(&tab.link());
    assert_eq!(
        (received.status(), received.score()),
        ("Draw".into(), vec![0; 3])
    );
    assert_eq!(received.send(Event::Undo).send(Event::Redo).score(), [0; 3]);
    assert_eq!(tab.send(Event::Undo).reload().score(), [0, 0, 0]);
    assert_eq!(tab.send(Event::Redo).score(), [0, 0, 1]);
    assert_eq!(tab.send(Event::Undo).marks(), 12);
    assert_eq!(tab.play("c1").status(), "Turn: Player B");
}

#[test]
fn a_game_that_arrives_finished_never_scores() {
    let mut tab = Tab::at("moves=a1a2b1b2c1");
    assert_eq!(
        tab.send(Event::Undo).reload().send(Event::Redo).score(),
        [0, 0, 0]
    );
    assert_eq!(tab.send(Event::Undo).play("c1").score(), [0, 0, 0]);
    assert_eq!(tab.send(Event::Restart).play(A_WINS).score(), [1, 0, 0]);
}

#[test]
fn a_link_to_ones_own_finished_game_neither_adds_nor_takes_a_point() {
    let mut tab = Tab::at("b=best&moves=a1a2b1b2c3");
    let finished = tab.let_computer_move().link();
    assert_eq!(tab.open(&finished).send(Event::Undo).score(), [0, 1, 0]);
}

/// Each device makes its move and sends the link to all the others. Returns the last link.
fn play_by_links(devices: &mut [Tab], moves: &str) -> String {
    let mut link = String::new();
    for (turn, cell) in moves.split(' ').enumerate() {
        let mover = turn % devices.len();
        link = devices[mover].reload().play(cell).app.link_to_send();
        for (_, other) in (0..).zip(&mut *devices).filter(|(at, _)| *at != mover) {
            other.open(&link);
        }
    }
    link
}

#[test]
fn a_game_played_by_links_counts_once_on_every_device() {
    for (set_up, moves, result) in [
        ("board=3x3", A_WINS, &[1, 0, 0][..]),
        ("board=3x3", B_WINS, &[0, 1, 0]),
        ("undos=0", "a1 b2 c1 b1 b3 a2 c2 c3 a3", &[0, 0, 1]),
        (
            "board=4x4x3&players=3",
            "a1 a2 a3 b1 b2 b3 c1",
            &[1, 0, 0, 0],
        ),
    ] {
        let mut devices: Vec<_> = result[1..].iter().map(|_| Tab::first_visit()).collect();
        // The second game is the first again, move for move.
        for games in 1..=2 {
            let score: Vec<_> = result.iter().map(|points| points * games).collect();
            devices[0].open(set_up);
            let link = play_by_links(&mut devices, moves);
            for device in &mut devices {
                assert_eq!(device.score(), score, "{moves}");
                assert!(!device.message().contains("scores nothing"));
                assert_eq!(device.open(&link).reload().open(&link).score(), score);
                assert_eq!(device.send(Event::Restart).open(&link).score(), score);
            }
            assert!(!devices[0].view().can_bring_back, "{moves}");
        }
    }
}

#[test]
fn a_result_that_came_by_link_is_undone_like_any_other() {
    let mut tab = Tab::first_visit();
    let link = tab.play("a1 a2 b1 b2").link() + "c1";
    assert_eq!(
        tab.open(&link).open(&link).send(Event::Undo).score(),
        [0, 0, 0]
    );
    assert_eq!(tab.reload().open(&link).score(), [0, 0, 0]);
    assert_eq!(
        tab.send(Event::BringBack).send(Event::Redo).score(),
        [1, 0, 0]
    );
}

#[test]
fn a_reply_counts_though_its_move_was_undone_meanwhile() {
    let mut tab = Tab::at("moves=a1a2b1");
    let link = tab.play("b2").link() + "c1";
    assert_eq!(tab.send(Event::Undo).open(&link).score(), [1, 0, 0]);
}

#[test]
fn a_finished_link_scores_no_second_try_and_no_later_game_that_opens_alike() {
    let mut tab = Tab::at("moves=a1a2b1");
    let link = tab.play("b2").send(Event::ReturnToLink).play("b2").link() + "c1";
    assert_eq!(
        tab.open(&link).send(Event::BringBack).open(&link).score(),
        [1, 0, 0]
    );
    let later = tab.send(Event::Restart).play("a1 a2 b1").link();
    assert_eq!(tab.open(&link).score(), [1, 0, 0]);
    assert_eq!(tab.send(Event::BringBack).link(), later);
}

#[test]
fn a_draw_that_the_friend_took_counts_here_too() {
    let (before, last) = DEAD.split_at(DEAD.len() - 2);
    let mut tab = Tab::at(before);
    let link = Tab::at(&tab.play(last).link()).send(Event::TakeDraw).link();
    assert_eq!(tab.open(&link).open(&link).score(), [0, 0, 1]);
}

#[test]
fn a_strangers_finished_game_scores_nothing_whatever_is_under_way() {
    const STRANGERS: &str = "moves=a1a2b1b2c1";
    for prepare in [
        |tab: &mut Tab| _ = tab.play("a1"),
        |tab: &mut Tab| _ = tab.play("a1 a2 b1 c3"),
        |tab: &mut Tab| _ = tab.open("moves=a1a2b1b2"),
        |tab: &mut Tab| _ = tab.open("first=B").play("a1 a2 b1 b2"),
        |tab: &mut Tab| _ = tab.open("b=best&moves=a1a2").play("b1"),
    ] {
        let mut tab = Tab::first_visit();
        prepare(&mut tab);
        let own = tab.link();
        assert_eq!(
            tab.open(STRANGERS).open(STRANGERS).score(),
            [0, 0, 0],
            "{own}"
        );
        assert_eq!(tab.send(Event::BringBack).link(), own);
    }
}

#[test]
fn points_outlast_their_games_and_the_save_stays_small() {
    let mut tab = Tab::first_visit();
    for _ in 0..200 {
        tab.play(A_WINS)
            .send(Event::Restart)
            .play("b2")
            .send(Event::Restart);
    }
    assert_eq!(tab.reload().score(), [200, 0, 0]);
    assert!(tab.memory.read().len() < 8000);
}

#[test]
fn redo_returns_a_point_to_the_score_that_undo_took_it_from() {
    let mut tab = Tab::first_visit();
    tab.play(A_WINS).send(COMPUTER).send(Event::Undo).reload();
    assert_eq!(tab.send(Event::Redo).score(), [0, 0, 0]);
    assert_eq!(tab.send(FRIEND).score(), [1, 0, 0]);
}

#[test]
fn a_draw_on_an_empty_board_counts_once() {
    let mut tab = Tab::at("board=5x3x5&players=4");
    let mut other = tab.send(Event::TakeDraw).beside();
    assert_eq!(other.send(FRIEND).score(), [0, 0, 0, 0, 1]);
    assert_eq!(other.send(Event::Restart).score(), [0, 0, 0, 0, 1]);
}
