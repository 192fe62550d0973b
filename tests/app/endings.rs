//! What a move and a result look and sound like.

use tictactoe::Player;
use tictactoe::internal::{Event, Motion, Outcome, Sound, Step};

use crate::events::{A_WINS, COMPUTER, stepped};
use crate::tab::Tab;

/// The status has said who won, so no message does.
fn assert_ended_in(outcome: Outcome, tab: &Tab) {
    assert_eq!((tab.panel().outcome, &*tab.message()), (Some(outcome), ""));
    assert!(matches!(tab.sounds()[..], [Sound::Move(..), Sound::End(heard)] if heard == outcome));
}

#[test]
fn each_result_is_shown_as_it_is_to_those_at_the_device() {
    let mut tab = Tab::first_visit();
    assert_ended_in(Outcome::Win, tab.play(A_WINS));
    assert_ended_in(
        Outcome::Draw,
        tab.send(Event::Restart).play("a1 b2 a2 a3 c1 b1 b3 c2 c3"),
    );
    tab.send(Event::Restart).play("a1 a2 b1 b2").send(COMPUTER);
    assert_ended_in(Outcome::Win, tab.play("c1"));
    assert_ended_in(
        Outcome::Loss,
        tab.send(Event::Undo).play("c3").let_computer_move(),
    );
}

#[test]
fn between_computers_nobody_at_the_device_loses() {
    let mut tab = Tab::at("a=best&b=best&moves=a1a2b1b2");
    assert_eq!(tab.let_computer_move().panel().outcome, Some(Outcome::Win));
}

#[test]
fn only_a_mark_that_is_placed_or_refused_makes_a_sound() {
    let mut tab = Tab::first_visit();
    assert_eq!(
        tab.play("a1").sounds(),
        [Sound::Move(Player::A, Motion::IsDrawn)]
    );
    assert_eq!(tab.play("a1").sounds(), [Sound::Refusal]);
    assert_eq!(
        tab.play("a2").sounds(),
        [Sound::Move(Player::B, Motion::IsDrawn)]
    );
    assert_eq!(tab.send(Event::Undo).sounds(), []);
    assert_eq!(
        tab.send(Event::Redo).sounds(),
        [Sound::Move(Player::B, Motion::IsDrawn)]
    );
    assert_eq!(tab.open("moves=a1a2b1b2c1").sounds(), []);
    assert_eq!(tab.reload().sounds(), []);
}

#[test]
fn the_link_on_show_keeps_an_agreed_draw_only_at_the_end() {
    let mut tab = Tab::at("board=4x4x4&moves=a1b1c2d2b3a3d4c4b2c3a4d1a2b4");
    tab.send(Event::TakeDraw);
    assert_eq!(tab.panel().outcome, Some(Outcome::Draw));
    assert!(tab.link().ends_with("&draw=agreed"));
    tab.send(Event::Review).send(stepped(Step::To(2)));
    assert_eq!(tab.link(), "board=4x4x4&moves=a1b1");
}
