//! Stepping through a review, and trying again from it.

use tictactoe::internal::{ActionButton, Event, ReviewView, Step};

use crate::events::{A_WINS, BACK_TO_REVIEW, PRACTISE, stepped};
use crate::tab::{Tab, Typed};

const LOST_AT_MOVE_2: &str = "b2 b1 a1 c3 a3 a2 c1";

fn reviewing(moves: &str) -> Tab {
    let mut tab = Tab::first_visit();
    tab.play(moves).send(Event::Review).settle();
    tab
}

fn review(tab: &Tab) -> ReviewView {
    tab.review().unwrap()
}

#[test]
fn only_a_finished_game_has_a_review() {
    assert_eq!(reviewing("b2 a1").review(), None);
}

#[test]
fn a_game_without_a_mistake_opens_at_its_first_move() {
    let review = review(&reviewing("a1 b2 c3 b1 b3 a3 c1 c2 a2"));
    assert_eq!((review.step, review.deciding_step), (1, None));
}

#[test]
fn stepping_changes_the_board_on_show_and_nothing_else() {
    let mut tab = reviewing(LOST_AT_MOVE_2);
    let saved = tab.memory.contents();
    for (step, marks) in [
        (Step::Back, 1),
        (Step::Back, 0),
        (Step::Back, 0),
        (Step::To(usize::MAX), 7),
        (Step::On, 7),
        (Step::ToDecidingMove, 2),
        (Step::On, 3),
    ] {
        assert_eq!(tab.send(stepped(step)).marks(), marks);
    }
    assert_eq!(tab.play("b2").marks(), 1);
    assert_eq!(tab.send(Event::Close).marks(), 7);
    assert_eq!(
        (tab.status(), tab.memory.contents()),
        ("Winner: Player A".into(), saved)
    );
}

#[test]
fn it_fills_in_move_by_move_and_goes_on_where_it_was_left() {
    let mut tab = Tab::first_visit();
    tab.play(LOST_AT_MOVE_2).send(Event::Review);
    for judged in 0..3 {
        assert_eq!(
            (review(&tab).judged, review(&tab).deciding_step),
            (judged, None)
        );
        tab.send(tab.answer());
    }
    let late = tab.answer();
    let closed = tab.send(Event::Close).view();
    assert_eq!((tab.request(), tab.review()), (None, None));
    assert_eq!(tab.send(late).view(), closed);
    assert_eq!(review(tab.send(Event::Review)).judged, 3);
    assert_eq!(review(tab.settle()).step, 2);
}

#[test]
fn a_verdict_does_not_pull_away_someone_who_is_stepping() {
    let mut tab = Tab::first_visit();
    let first = tab.play(LOST_AT_MOVE_2).send(Event::Review).answer();
    tab.send(stepped(Step::Back)).send(first).settle();
    assert_eq!(
        (review(&tab).step, review(&tab).deciding_step),
        (6, Some(2))
    );
}

#[test]
fn a_remark_on_one_game_never_enters_the_review_of_another() {
    let mut tab = Tab::first_visit();
    let late = tab.play(LOST_AT_MOVE_2).send(Event::Review).answer();
    assert_eq!(tab.send(Event::Restart).review(), None);
    tab.play(A_WINS).send(Event::Review);
    assert_eq!(review(tab.send(late)).judged, 0);
}

#[test]
fn trying_again_leaves_the_finished_game_and_the_score_through_a_reload() {
    let mut tab = reviewing(LOST_AT_MOVE_2);
    assert_eq!(tab.send(PRACTISE).link(), "board=3x3x3&a=easy&moves=b2");
    while !tab.settle().board().status.is_over() {
        let mut cells = tab.board().cells.into_iter();
        let free = cells.find(|cell| cell.mark.is_none()).unwrap();
        tab.play(&free.cell.to_string());
    }
    assert_eq!(
        (tab.reload().score(), tab.view().buttons),
        (vec![1, 0, 0], vec![ActionButton::BackToReview])
    );
    tab.send(BACK_TO_REVIEW).settle();
    assert_eq!(review(&tab).step, 2);
    assert_eq!(
        tab.send(Event::Close).link(),
        "board=3x3x3&moves=b2b1a1c3a3a2c1"
    );
    assert_eq!(tab.score(), [1, 0, 0]);
    assert_eq!(tab.open("a=easy&moves=b2").score(), [0, 0, 0]);
}

#[test]
fn after_a_practice_restart_gives_a_friend_the_seat_back_and_games_score_again() {
    let mut tab = reviewing(LOST_AT_MOVE_2);
    tab.send(PRACTISE).send(Event::Restart);
    assert_eq!(tab.link(), "board=3x3x3");
    assert_eq!(tab.play(A_WINS).score(), [2, 0, 0]);
}

#[test]
fn against_the_computer_the_person_keeps_their_side_at_any_step() {
    for (step, moves) in [(1, "b2"), (2, "b2"), (3, "b2b1a1"), (7, "b2b1a1c3a3")] {
        let mut tab = Tab::at("a=hard&moves=b2b1a1c3a3a2c1");
        tab.send(Event::Review).send(stepped(Step::To(step)));
        assert_eq!(
            tab.send(PRACTISE).link(),
            format!("board=3x3x3&a=hard&moves={moves}")
        );
    }
}

#[test]
fn typing_undo_in_a_review_steps_back_and_leaves_the_game_and_its_point() {
    let mut tab = Tab::first_visit();
    tab.play("a1 a2 b1 b2 c1").send(Event::Review);
    assert_eq!(tab.send(Typed("undo".into())).marks(), 4);
    assert_eq!(
        (tab.send(Event::Close).marks(), tab.score()),
        (5, vec![1, 0, 0])
    );
}
