//! What a change in Settings does, and bringing a game back.

use tictactoe::Player;
use tictactoe::internal::{ActionButton, Choice, Event, Starter};

use crate::events::{A_WINS, BEST, BRING_BACK, COMPUTER, FRIEND, board, chosen, linked};
use crate::tab::Tab;

const A_STARTS: Choice = Choice::Starter(Starter::Always(Player::A));
const B_STARTS: Choice = Choice::Starter(Starter::Always(Player::B));

#[test]
fn a_starter_who_has_no_seat_in_the_next_game_gives_way_to_the_first_player() {
    let mut tab = Tab::first_visit();
    tab.choose(Choice::Players(3))
        .choose(Choice::Starter(Starter::Always(Player::C)));
    assert_eq!(tab.status(), "Turn: Player C");
    assert_eq!(tab.choose(Choice::Players(2)).status(), "Turn: Player A");
    assert_eq!(
        tab.play("a1").send(Event::Restart).status(),
        "Turn: Player A"
    );
}

#[test]
fn choosing_who_starts_spares_a_game_under_way() {
    let mut tab = Tab::first_visit();
    tab.play("b2 a1").choose(B_STARTS).reload();
    assert_eq!((tab.marks(), tab.status()), (2, "Turn: Player A".into()));
    tab.send(Event::Restart);
    assert_eq!((tab.marks(), tab.status()), (0, "Turn: Player B".into()));
}

#[test]
fn choosing_who_starts_clears_the_computers_opening_but_not_a_friends() {
    let mut tab = Tab::at("b=best");
    assert_eq!(
        tab.choose(B_STARTS)
            .let_computer_move()
            .choose(A_STARTS)
            .marks(),
        0
    );
    tab.send(FRIEND).choose(B_STARTS).play("b2");
    assert_eq!(tab.send(COMPUTER).choose(A_STARTS).marks(), 1);
}

#[test]
fn each_starts_in_turn_and_an_unplayed_game_skips_nobody() {
    let mut tab = Tab::at("board=5x5x4&players=3");
    tab.choose(Choice::Starter(Starter::EachInTurn));
    for starter in ["A", "B", "C", "A"] {
        assert_eq!(tab.status(), format!("Turn: Player {starter}"));
        tab.play("c3")
            .reload()
            .send(Event::Restart)
            .send(Event::Restart);
    }
}

#[test]
fn a_smaller_table_drops_its_seats_and_starter_and_a_smaller_board_its_line() {
    let mut tab = Tab::first_visit();
    tab.send(board(9, 9, 8))
        .choose(Choice::Players(4))
        .choose(Choice::Starter(Starter::Always(Player::D)))
        .choose(Choice::Seat(Player::D, BEST))
        .choose(Choice::Undos(Some(3)));
    assert_eq!(tab.choose(Choice::Players(2)).link(), "board=9x9x8&undos=3");
    assert_eq!(tab.send(board(4, 5, 8)).link(), "board=4x5x5&undos=3");
    tab.send(COMPUTER).choose(Choice::Players(3)).reload();
    assert_eq!(tab.link(), "board=4x5x5&players=3&b=best&c=best&undos=3");
}

#[test]
fn the_last_game_comes_back_whole_after_any_run_of_new_games() {
    let open = || linked("board=5x5&moves=c3");
    let many_boards: Vec<_> = (0..100).map(|n| board(4 + n % 9, 5, 4)).collect();
    let ways_to_leave: [&[Event]; 6] = [
        &[Event::Restart],
        &[Event::Restart, Event::Restart],
        &[chosen(Choice::Players(4))],
        &many_boards,
        &[open()],
        &[open(), open()],
    ];
    for events in ways_to_leave {
        let mut tab = Tab::first_visit();
        tab.choose(Choice::Undos(Some(2)));
        let before = tab.play("a1 b2 c3").send(Event::Undo).view();
        for event in events {
            tab.send(event.clone());
        }
        assert_eq!(tab.reload().beside_message(), [ActionButton::BringBack]);
        let after = tab.send(BRING_BACK).panel();
        assert_eq!(tab.board().cells, before.board.cells, "{events:?}");
        assert_eq!((after.undos_left, after.can_redo), (Some(1), true));
    }
}

#[test]
fn the_computers_opening_does_not_take_the_last_games_place() {
    let mut tab = Tab::at("b=best&first=B&moves=b2");
    let game = tab.play("a1").link();
    for _ in 0..2 {
        tab.send(Event::Restart).let_computer_move();
    }
    assert_eq!(tab.send(BRING_BACK).link(), game);
}

#[test]
fn bringing_a_game_back_keeps_the_one_that_it_replaces() {
    let mut tab = Tab::first_visit();
    tab.play("a1").send(Event::Restart).play("c3");
    assert_eq!(tab.send(BRING_BACK).link(), "board=3x3x3&moves=a1");
    assert_eq!(tab.send(BRING_BACK).link(), "board=3x3x3&moves=c3");
}

#[test]
fn a_finished_game_is_not_brought_back() {
    let mut tab = Tab::first_visit();
    assert!(
        !tab.play(A_WINS)
            .send(Event::Restart)
            .games_offers(ActionButton::BringBack)
    );
    assert_eq!(tab.send(BRING_BACK).marks(), 0);
}

#[test]
fn a_game_undone_to_the_empty_board_can_be_brought_back_and_redone() {
    let mut tab = Tab::first_visit();
    tab.play("a1").send(Event::Undo).send(Event::Restart);
    assert_eq!(tab.send(BRING_BACK).send(Event::Redo).marks(), 1);
}
