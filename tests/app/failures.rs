//! Questions that bring no answer, or a wrong one.

use tictactoe::internal::{ActionButton, Answer, Choice, Event, Failure, SearchReply, Tone};

use crate::events::FRIEND;
use crate::tab::Tab;
use crate::turns::DEAD;

fn reply(tab: &Tab, answer: Answer) -> SearchReply {
    SearchReply {
        number: tab.request().unwrap().number,
        answer: Ok(answer),
    }
}

fn shown(tab: &Tab) -> (String, Vec<ActionButton>) {
    (tab.message(), tab.view().buttons)
}

#[test]
fn a_failed_search_is_repeated_once_and_then_waits_for_a_retry() {
    let mut tab = Tab::at("b=best");
    let first = tab.play("b2").failure(Failure::Worker);
    let second = tab.send(first.clone()).failure(Failure::Worker);
    assert!(tab.send(first).is_thinking());

    tab.send(second);
    assert_eq!((tab.request(), tab.is_thinking()), (None, false));
    let trouble = "The computer could not move.";
    assert_eq!(shown(&tab), (trouble.into(), vec![ActionButton::Retry]));
    assert_eq!(tab.play("a1").said(), [trouble]);
    assert_eq!(tab.send(Event::Retry).let_computer_move().marks(), 2);
    assert_eq!(tab.view().buttons, []);
}

#[test]
fn a_move_that_cannot_be_played_is_a_failure_and_so_is_another_kind_of_answer() {
    let to = |cell: &str| Answer::Move(cell.parse().unwrap());
    for wrong in [to("b2"), to("d4"), Answer::Values(Vec::new())] {
        let mut tab = Tab::at("b=best&moves=b2");
        for _ in 0..2 {
            assert!(tab.is_thinking());
            tab.send(reply(&tab, wrong.clone()));
        }
        assert_eq!(
            shown(&tab),
            (
                "The computer could not move.".into(),
                vec![ActionButton::Retry]
            )
        );
        assert_eq!((tab.marks(), tab.is_thinking()), (1, false));
    }
}

#[test]
fn a_hint_for_a_taken_cell_is_a_failure() {
    let answer = Tab::at("moves=a1b2b1").send(Event::Hint).answer().answer;
    let mut tab = Tab::at("moves=a1b2c1");
    tab.send(Event::Hint);
    for _ in 0..2 {
        tab.send(reply(&tab, answer.clone().unwrap()));
    }
    assert_eq!(tab.message(), "The coach could not answer.");
}

#[test]
fn a_coach_that_fails_twice_offers_a_retry_and_play_goes_on() {
    let mut tab = Tab::at("moves=a1b2b1");
    tab.send(Event::Hint);
    for _ in 0..2 {
        tab.send(tab.failure(Failure::Worker));
    }
    assert_eq!(
        shown(&tab),
        (
            "The coach could not answer.".into(),
            vec![ActionButton::Retry]
        )
    );
    assert_eq!(
        tab.send(Event::Retry).settle().noted(|note| note.is_lit),
        "a1 b1 c1"
    );
    assert_eq!(tab.play("c1").marks(), 4);
}

#[test]
fn an_engine_that_cannot_arrive_is_named_at_once_and_friends_play_on() {
    let mut tab = Tab::at("b=best&moves=b2");
    tab.send(tab.failure(Failure::Download));
    let trouble = "The computer could not load. Check your connection.";
    assert_eq!((tab.request(), tab.said()), (None, vec![trouble.into()]));
    assert_eq!(shown(&tab), (trouble.into(), vec![ActionButton::Retry]));
    assert_eq!(tab.send(FRIEND).play("a1 c3").marks(), 3);
    assert!(!tab.view().buttons.contains(&ActionButton::Retry));

    let failure = tab.send(Event::Hint).failure(Failure::Download);
    assert_eq!(
        tab.send(failure).message(),
        "The coach could not load. Check your connection."
    );
    assert!(tab.send(Event::Retry).settle().is_advice());
}

#[test]
fn move_values_that_cannot_arrive_leave_the_offer_of_a_draw() {
    let mut tab = Tab::at(DEAD);
    tab.choose(Choice::MoveValues(true));
    let view = tab.send(tab.failure(Failure::Download)).view();
    assert_eq!(
        (view.buttons[0], view.tone),
        (ActionButton::TakeDraw, Tone::Plain)
    );
}

#[test]
fn the_engine_of_another_build_leads_to_the_new_version() {
    let mut tab = Tab::at("b=best&moves=b2");
    tab.send(tab.failure(Failure::OtherBuild));
    assert_eq!(tab.view().buttons, [ActionButton::Reload]);
    assert_eq!(tab.reload().let_computer_move().marks(), 2);
}
