//! The move list of a game in play.

use tictactoe::internal::{ActionButton, Event, ReadOut, Step};

use crate::events::{A_WINS, COMPUTER, stepped};
use crate::tab::Tab;

#[test]
fn a_step_shows_that_position_and_changes_nothing() {
    let mut tab = Tab::first_visit();
    tab.play(A_WINS);
    let (stored, panel) = ((tab.memory.items_now(), tab.memory.contents()), tab.panel());
    tab.send(stepped(Step::To(3)));
    assert_eq!((tab.marks(), &*tab.status()), (3, "Turn: Player B"));
    assert_eq!(tab.link(), "board=3x3x3&moves=a1a2b1");
    assert_eq!(tab.said(), ["Move 3 of 5. Turn: Player B."]);
    assert_eq!(tab.view().buttons, [ActionButton::BackToGame]);
    assert_eq!(tab.panel(), panel);
    assert_eq!(
        tab.send(ReadOut::LastMove).said(),
        ["Player A put X on b1."]
    );
    assert_eq!(tab.send(stepped(Step::Back)).marks(), 2);
    assert_eq!(tab.send(stepped(Step::On)).marks(), 3);
    assert_eq!(tab.send(stepped(Step::ToGame)).status(), "Winner: Player A");
    assert_eq!((tab.memory.items_now(), tab.memory.contents()), stored);
}

#[test]
fn a_press_on_an_earlier_position_only_returns_to_the_game() {
    let mut tab = Tab::first_visit();
    tab.play("a1 a2 b1").send(stepped(Step::To(1))).play("c3");
    assert_eq!(tab.link(), "board=3x3x3&moves=a1a2b1");
    assert_eq!(tab.play("c3").marks(), 4);
}

#[test]
fn a_hint_an_undo_and_an_opponents_move_are_of_the_game_as_it_stands() {
    let mut tab = Tab::first_visit();
    tab.play("a1 a2 b1").send(stepped(Step::To(1)));
    assert_eq!(tab.send(Event::Hint).settle().marks(), 3);
    tab.send(stepped(Step::To(1)));
    assert_eq!(tab.noted(|it| it.is_lit), "");
    assert_eq!(tab.send(Event::Undo).marks(), 2);

    let reply = tab.play("b1").send(COMPUTER).answer();
    tab.send(stepped(Step::To(1))).send(reply);
    assert_eq!(tab.link(), "board=3x3x3&b=best&moves=a1a2b1c1");
}
