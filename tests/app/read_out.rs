//! Typed moves, and the board in words.

use tictactoe::Player;
use tictactoe::internal::{Choice, Effect, ReadOut, Step};

use crate::events::stepped;
use crate::tab::{Input, Tab, Typed};

fn said(tab: &mut Tab, input: impl Input) -> String {
    tab.send(input).said().join(" ")
}

fn read(tab: &mut Tab, part: fn(tictactoe::Cell) -> ReadOut, cell: &str) -> String {
    said(tab, part(cell.parse().unwrap()))
}

#[test]
fn a_move_is_read_however_it_is_typed() {
    for text in [
        "b3",
        " B3 ",
        "b 3",
        "3 2",
        "3,2",
        "8",
        "\u{feff}b3\u{a0}",
        "b3.",
        "ｂ３",
    ] {
        let mut tab = Tab::first_visit();
        tab.send(Typed(text.into()));
        assert_eq!(tab.link(), "board=3x3x3&moves=b3", "{text}");
        assert!(tab.effects.contains(&Effect::ClearEntry), "{text}");
    }
}

#[test]
fn a_refused_entry_says_why_and_stays_in_the_box() {
    for (link, text, reason) in [
        ("moves=b2", "b2", "b2 is already taken."),
        ("moves=b2", "d1", "d1 is off this 3x3 board."),
        (
            "moves=b2",
            "10",
            "cell 10 is off this 3x3 board: cells are 1 to 9.",
        ),
        (
            "moves=b2",
            "<b>",
            "\"<b>\" is not a cell or a command: type a cell like b2, or help.",
        ),
        (
            "moves=b2",
            "",
            "Type a square such as b2, or board, undo, hint, review or restart. Escape leaves this box.",
        ),
        (
            "board=15x15",
            "22",
            "\"22\" needs its column's letter, as in b2.",
        ),
        (
            "board=15x15",
            "２２.",
            "\"２２.\" needs its column's letter, as in b2.",
        ),
        ("moves=b2", "review", "A review needs a finished game."),
        ("hints=off", "hint", "Hints are off until the game ends."),
        (
            "moves=a1a2b1b2c1",
            "hint",
            "The game is over. Type review or restart.",
        ),
        ("b=easy&moves=b2", "a1", "Wait for the computer's move."),
        (
            "moves=a1a2b1b2c1",
            "c3",
            "c3 cannot be played: the game is over.",
        ),
    ] {
        let mut tab = Tab::at(link);
        let before = tab.link();
        assert_eq!(said(&mut tab, Typed(text.into())), reason);
        assert_eq!(tab.link(), before);
        assert!(!tab.effects.contains(&Effect::ClearEntry), "{text}");
    }
}

#[test]
fn commands_can_be_typed() {
    let mut tab = Tab::at("moves=a1b2c3a2c2");
    for word in ["free", " Board."] {
        assert_eq!(
            said(&mut tab, Typed(word.into())),
            "Row 1: a1 X, b1 empty, c1 empty. Row 2: a2 O, b2 O, c2 X. Row 3: a3 empty, b3 empty, c3 X."
        );
    }
    tab.send(Typed("Hint".into())).settle();
    assert!(tab.is_advice());
    assert_eq!(tab.send(Typed("undo".into())).marks(), 4);
    assert_eq!(tab.send(Typed("restart".into())).marks(), 0);
}

#[test]
fn a_line_is_read_from_edge_to_edge_with_long_runs_shortened() {
    let tab = &mut Tab::at("board=20x9x5&players=3&moves=h4i4j5g4a1t9f4");
    assert_eq!(
        read(tab, ReadOut::Row, "t4"),
        "Row 4: a4 to e4 empty, f4 to h4 X, i4 O, j4 to t4 empty."
    );
    assert_eq!(
        read(tab, ReadOut::Column, "t1"),
        "Column t: t1 to t8 empty, t9 triangle."
    );
    assert_eq!(
        read(tab, ReadOut::Diagonals, "j5"),
        "Down to the right: f1 to h3 empty, i4 O, j5 triangle, k6 to n9 empty. \
         Up to the right: f9 to i6 empty, j5 triangle, k4 to n1 empty."
    );
    assert_eq!(
        read(tab, ReadOut::Diagonals, "a1"),
        "Down to the right: a1 O, b2 to i9 empty. Up to the right: a1 O."
    );
}

#[test]
fn a_line_tells_the_move_values_that_are_on_show() {
    let mut tab = Tab::at("moves=a1a2b1b2");
    tab.choose(Choice::MoveValues(true)).settle();
    assert_eq!(
        read(&mut tab, ReadOut::Column, "c2"),
        "Column c: c1 empty (win), c2 empty (draw), c3 empty (loss)."
    );
}

#[test]
fn a_players_marks_are_listed() {
    let tab = &mut Tab::at("players=3&moves=c3a1");
    for (player, text) in [
        (Player::A, "Player A, X: c3."),
        (Player::C, "Player C, triangle: none."),
        (Player::D, "Player D is not in this game."),
    ] {
        assert_eq!(said(tab, ReadOut::Marks(player)), text);
    }
}

#[test]
fn the_last_move_is_repeated_and_nothing_changes() {
    let repeat = |tab: &mut Tab| said(tab, ReadOut::LastMove);
    let tab = &mut Tab::at("b=best");
    assert_eq!(repeat(tab), "Nobody has moved yet. Turn: Player A.");
    let view = tab.play("a1").let_computer_move().reload().view();
    assert_eq!(repeat(tab), "The computer put O on b2. Turn: Player A.");
    assert_eq!(tab.view(), view);
}

#[test]
fn in_a_review_the_board_on_show_is_read() {
    let tab = &mut Tab::at("moves=a1a2b1b2c1");
    assert_eq!(
        said(tab, ReadOut::LastMove),
        "Player A put X on c1. Line: a1 to c1. Winner: Player A."
    );
    tab.send(Typed("review".into())).settle();
    tab.send(stepped(Step::To(3)));
    assert_eq!(
        read(tab, ReadOut::Row, "a1"),
        "Row 1: a1 X, b1 X, c1 empty."
    );
    assert_eq!(said(tab, ReadOut::LastMove), "Player A put X on b1.");
}
