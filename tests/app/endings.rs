//! What a move and a result look and sound like.

use tictactoe::Player;
use tictactoe::internal::{Event, Outcome, Sound, Step};

use crate::events::{A_WINS, COMPUTER, stepped};
use crate::tab::Tab;

fn ending(tab: &Tab) -> (Option<Outcome>, String, Vec<Sound>) {
    (tab.panel().outcome, tab.message(), tab.sounds())
}

fn told(outcome: Outcome, words: &str) -> (Option<Outcome>, String, Vec<Sound>) {
    (Some(outcome), words.into(), vec![Sound::End(outcome)])
}

#[test]
fn each_result_is_told_as_it_is_to_those_at_the_device() {
    let mut tab = Tab::first_visit();
    assert_eq!(
        ending(tab.play(A_WINS)),
        told(Outcome::Win, "Player A wins!")
    );

    tab.send(Event::Restart).play("a1 b2 a2 a3 c1 b1 b3 c2 c3");
    assert_eq!(ending(&tab), told(Outcome::Draw, "Nobody wins this one."));

    tab.send(Event::Restart).play("a1 a2 b1 b2").send(COMPUTER);
    assert_eq!(ending(tab.play("c1")), told(Outcome::Win, "You win!"));

    tab.send(Event::Undo).play("c3").let_computer_move();
    assert_eq!(
        ending(&tab),
        told(Outcome::Loss, "The computer wins this one.")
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
    assert_eq!(tab.play("a1").sounds(), [Sound::Mark(Player::A)]);
    assert_eq!(tab.play("a1").sounds(), [Sound::Refusal]);
    assert_eq!(tab.play("a2").sounds(), [Sound::Mark(Player::B)]);
    assert_eq!(tab.send(Event::Undo).sounds(), []);
    assert_eq!(tab.send(Event::Redo).sounds(), [Sound::Mark(Player::B)]);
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
