//! Turn-taking, late replies, previews, Undo and Redo.

use tictactoe::Player;
use tictactoe::internal::{ActionButton, Choice, Effect, Event, Press, Starter};

use crate::events::{COMPUTER, FRIEND, board, linked, press};
use crate::tab::Tab;

/// No line is left on 4x4x4, with four cells free.
pub const DEAD: &str = "board=4x4x4&moves=a1b1c2d2b3a3d4c4b2c3a4d1";

fn repeat(cell: &str) -> Event {
    Event::Press(Press {
        is_repeat: true,
        ..press(cell)
    })
}

fn touch(cell: &str) -> Event {
    Event::Press(Press {
        is_imprecise: true,
        ..press(cell)
    })
}

#[test]
fn a_reply_that_comes_after_a_change_is_dropped() {
    let changes: [&[Event]; 8] = [
        &[Event::Undo],
        &[Event::Undo, Event::Redo],
        &[Event::Restart],
        &[FRIEND],
        &[FRIEND, COMPUTER],
        &[Event::Restart, Event::Press(press("b2"))],
        &[board(4, 4, 3)],
        &[linked("b=best&moves=b2")],
    ];
    for events in changes {
        let mut tab = Tab::at("b=best");
        let late = tab.play("b2").answer();
        for event in events {
            tab.send(event.clone());
        }
        let before = tab.view();
        assert_eq!(tab.send(late).effects, []);
        assert_eq!(tab.view(), before, "{events:?}");
    }
}

#[test]
fn a_reply_lands_once_and_presses_before_it_are_ignored() {
    let mut tab = Tab::at("b=best");
    let answer = tab.play("b2").answer();
    assert_eq!(tab.play("a1 b2 c3").request(), None);
    assert_eq!(tab.marks(), 1);
    assert_eq!(tab.send(answer.clone()).send(answer).effects, []);
    assert_eq!((tab.marks(), tab.status()), (2, "Turn: Player A".into()));
}

#[test]
fn the_computer_does_not_answer_a_winning_move() {
    let mut tab = Tab::at("board=15x15x5&b=best&moves=d8d9e8e9f8f9g8g9");
    assert_eq!(tab.play("h8").request(), None);
    assert_eq!(tab.status(), "Winner: Player A");
}

#[test]
fn the_second_half_of_a_double_click_is_not_told_off() {
    let mut tab = Tab::first_visit();
    assert_eq!(tab.play("a1").send(repeat("a1")).effects, []);
    assert_eq!(tab.marks(), 1);
    let nudge = Effect::Nudge("a1".parse().unwrap());
    assert!(tab.play("a1").effects.contains(&nudge));
}

#[test]
fn clicking_on_through_the_computers_turn_places_one_mark_after_it() {
    let mut tab = Tab::at("b=best");
    let answer = tab.play("b2").answer();
    tab.play("b1").send(repeat("b1"));
    assert_eq!(tab.send(answer).send(repeat("b1")).marks(), 3);
}

#[test]
fn a_preview_is_confirmed_only_on_its_own_cell_and_in_its_own_position() {
    let mut tab = Tab::at("board=19x19");
    assert_eq!(tab.send(touch("j10")).send(touch("k10")).marks(), 0);
    assert_eq!(tab.send(touch("k10")).link(), "board=19x19x5&moves=k10");
    tab.send(touch("a1")).send(Event::Undo).send(touch("a1"));
    assert_eq!(tab.marks(), 0);
}

#[test]
fn undo_stops_at_the_computers_opening_move() {
    let mut tab = Tab::at("b=best");
    tab.choose(Choice::Starter(Starter::Always(Player::B)));
    let opened = tab.let_computer_move().board();
    assert!(!tab.panel().can_undo);

    let free = opened.cells.iter().find(|c| c.mark.is_none()).unwrap();
    assert_eq!(
        tab.play(&free.cell.to_string()).let_computer_move().marks(),
        3
    );
    for _ in 0..2 {
        assert_eq!(tab.send(Event::Undo).request(), None);
        assert_eq!(
            (tab.board().cells, tab.panel().can_undo),
            (opened.cells.clone(), false)
        );
    }
}

#[test]
fn an_undo_costs_one_however_many_marks_and_neither_redo_nor_a_reload_refunds_it() {
    let mut tab = Tab::at("board=5x5x4&players=3&b=best&c=best&undos=2&moves=a1b2c3");
    let played = tab.link();
    for left in [1, 0] {
        assert_eq!(tab.send(Event::Undo).reload().marks(), 0);
        assert_eq!(tab.send(Event::Redo).request(), None);
        assert_eq!(
            (tab.link(), tab.panel().undos_left),
            (played.clone(), Some(left))
        );
    }
    assert!(!tab.reload().panel().can_undo);
    assert_eq!(tab.send(Event::Undo).link(), played);
    assert_eq!(tab.send(Event::Restart).panel().undos_left, Some(2));
}

#[test]
fn changing_the_limit_refills_nothing() {
    let mut tab = Tab::at("undos=1&moves=a1b1c1");
    tab.send(Event::Undo).choose(Choice::Undos(None)).reload();
    assert_eq!(
        tab.choose(Choice::Undos(Some(3))).panel().undos_left,
        Some(2)
    );
    assert_eq!(
        tab.choose(Choice::Undos(Some(0))).panel().undos_left,
        Some(0)
    );
}

#[test]
fn redo_retraces_each_undo_until_a_new_move_is_made() {
    let mut tab = Tab::first_visit();
    tab.play("a1 b1 c1").send(Event::Undo).send(Event::Undo);
    assert_eq!(tab.send(Event::Redo).link(), "board=3x3x3&moves=a1b1");
    assert!(!tab.play("c3").panel().can_redo);
    assert_eq!(tab.send(Event::Redo).link(), "board=3x3x3&moves=a1b1c3");
}

#[test]
fn a_draw_is_offered_only_beyond_3x3_and_only_when_no_line_is_left() {
    let mut tab = Tab::at(DEAD);
    assert_eq!(tab.play("a1").beside_message(), [ActionButton::TakeDraw]);
    assert_eq!(tab.send(Event::TakeDraw).play("c1").status(), "Draw");
    assert_eq!(tab.marks(), 12);

    for link in ["board=4x4x4&moves=a1b1", "moves=a1b2c1b1b3a2c2c3"] {
        let mut tab = Tab::at(link);
        assert_eq!(tab.beside_message(), []);
        assert_eq!(tab.send(Event::TakeDraw).status(), "Turn: Player A");
    }
}
