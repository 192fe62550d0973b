//! Trying other moves in a review.

use tictactoe::internal::{Answer, Choice, Event, Press, ReadOut, SideLineView, Step, Topic};

use crate::events::{TOGGLE_DEEPER_LOOK, press, stepped};
use crate::tab::{Tab, Typed};

const LOST_AT_MOVE_2: &str = "moves=b2b1a1c3a3a2c1";
const GOMOKU: &str = "board=15x15&moves=h8h9i8g8i9i10j8k8j10g7k11l12j9j7j11j12k9g9l9a1m9";

fn reviewing(link: &str, step: usize) -> Tab {
    let mut tab = Tab::at(link);
    tab.send(Event::Review)
        .settle()
        .send(stepped(Step::To(step)));
    tab
}

fn side_line(tab: &Tab) -> SideLineView {
    tab.review().unwrap().side_line.unwrap()
}

fn comment(tab: &Tab) -> String {
    side_line(tab).comment.to_string()
}

fn moves(tab: &Tab) -> String {
    tab.link()
        .rsplit_once("moves=")
        .unwrap_or_default()
        .1
        .into()
}

#[test]
fn both_players_move_the_engine_answers_and_one_step_returns_to_the_unchanged_game() {
    let mut tab = reviewing(LOST_AT_MOVE_2, 1);
    let (listed, board) = (tab.my_games().games, tab.board());
    assert!(
        comment(tab.play("a1").settle())
            .starts_with("Proved: perfect play ends in a draw. Best line: ")
    );
    tab.play("b1 c1").settle();
    assert_eq!(
        comment(&tab),
        "Proved: Player A wins with perfect play. Best line: b3."
    );
    assert_eq!(
        (moves(&tab), tab.noted(|note| note.is_suggested)),
        ("b2a1b1c1".into(), "b3".into())
    );
    assert_eq!(
        tab.send(ReadOut::LastMove).said(),
        ["Player B put O on c1."]
    );

    assert_eq!(comment(tab.send(stepped(Step::On))), "Player A wins!");
    assert!(tab.play("a3").message().contains("has ended"));
    assert_eq!(
        (
            tab.send(stepped(Step::ToGame)).board(),
            tab.my_games().games
        ),
        (board, listed)
    );
}

#[test]
fn the_better_move_and_any_move_after_the_end_take_the_last_moves_place() {
    let mut tab = reviewing(LOST_AT_MOVE_2, 2);
    let better = tab.noted(|note| note.is_suggested);
    assert_eq!(moves(tab.play(&better)), format!("b2{better}"));
    assert_eq!(
        moves(reviewing(LOST_AT_MOVE_2, 7).play("c2")),
        "b2b1a1c3a3a2c2"
    );
}

#[test]
fn steps_go_through_the_side_line_and_out_at_its_start() {
    let mut tab = reviewing(LOST_AT_MOVE_2, 1);
    tab.play("a1 c3 a3");
    for (step, shown) in [
        (Step::Back, "b2a1c3"),
        (Step::Back, "b2a1"),
        (Step::On, "b2a1c3"),
        (Step::To(usize::MAX), "b2a1c3a3"),
        (Step::To(2), "b2a1"),
    ] {
        assert_eq!(moves(tab.send(stepped(step))), shown);
    }
    assert_eq!(side_line(tab.send(Typed("c1".into()))).moves.len(), 2);
    tab.send(Typed("undo".into())).send(stepped(Step::Back));
    assert_eq!(
        (moves(&tab), tab.review().unwrap().side_line),
        ("b2".into(), None)
    );
}

#[test]
fn the_rules_hold_in_a_side_line_and_a_finger_previews_first() {
    let mut tab = reviewing("rules=gravity&moves=d6e6d5e5d4e4d3", 2);
    assert_eq!(
        moves(tab.play("e1 e6").send(Typed("e".into()))),
        "d6e6e5e4e3"
    );

    let mut tab = reviewing(GOMOKU, 1);
    let touch = Event::Press(Press {
        is_imprecise: true,
        ..press("a1")
    });
    assert_eq!(
        tab.send(touch.clone()).message(),
        "Tap a1 again to play there."
    );
    assert_eq!(moves(tab.send(touch)), "h8a1");
    assert_eq!(
        tab.play("h8").message(),
        "That point is taken. Try another."
    );
}

#[test]
fn a_deeper_look_reports_until_it_is_stopped_and_calls_no_estimate_proved() {
    let mut tab = reviewing(GOMOKU, 1);
    tab.play("g9").let_computer_move().send(TOGGLE_DEEPER_LOOK);
    let request = tab.request().unwrap();
    assert_eq!(request.search.topic, Topic::Evaluation { effort: 32 });
    assert!(request.patience_ms > 32_000);
    let Ok(Answer::Evaluation(mut so_far)) = tab.answer().answer else {
        panic!("no evaluation");
    };
    let mut report = |tab: &mut Tab, seconds| {
        so_far.seconds = seconds;
        (tab.app).take_report(request.number, Answer::Evaluation(so_far.clone()));
        comment(tab)
    };
    assert!(report(&mut tab, 4).ends_with("Looking deeper: 4 s…"));
    assert!(comment(tab.send(TOGGLE_DEEPER_LOOK)).ends_with("Looked for 4 s."));
    assert!(!tab.app.awaits(request.number));
    assert!(report(&mut tab, 9).ends_with("Looked for 4 s."));

    let comment = comment(tab.send(TOGGLE_DEEPER_LOOK).settle());
    assert!(!comment.to_lowercase().contains("proved"), "{comment}");
    assert!(!side_line(&tab).can_look_deeper);
}

#[test]
fn an_answer_for_one_position_never_shows_for_the_next() {
    let mut tab = reviewing(LOST_AT_MOVE_2, 1);
    let late = tab.play("a1").answer();
    assert_eq!(comment(tab.play("b1").send(late)), "The coach is thinking…");
}

#[test]
fn move_numbers_show_on_the_marks_of_a_review_alone() {
    let mut tab = reviewing("rules=vanish&moves=a1b2c3c1a3a2b3", 7);
    let numbers = |tab: &Tab| {
        Vec::from_iter(
            tab.board()
                .cells
                .iter()
                .map(|cell| cell.note.number.unwrap_or(0)),
        )
    };
    assert_eq!(
        numbers(tab.choose(Choice::MoveNumbers(true))),
        [0, 0, 4, 6, 2, 0, 5, 7, 3]
    );
    assert_eq!(numbers(tab.send(Event::Close)), [0; 9]);
}

#[test]
fn a_side_line_is_stored_with_its_game() {
    let mut tab = reviewing(LOST_AT_MOVE_2, 1);
    tab.play("a1 c3").send(Event::Close);
    let mut other = tab.beside();
    let review = other
        .send(Event::Review)
        .send(stepped(Step::To(1)))
        .review()
        .unwrap();
    other.send(stepped(Step::Into(review.variations[0].0)));
    assert_eq!(moves(other.send(stepped(Step::On))), "b2a1c3");
}
