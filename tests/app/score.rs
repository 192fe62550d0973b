//! A game counts exactly once.

use tictactoe::internal::{Choice, Event, GameEvent};

use crate::events::{A_WINS, B_WINS, BRING_BACK, COMPUTER, FRIEND, RESET_SCORE, board, chosen};
use crate::tab::Tab;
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
    let players = |count| chosen(Choice::Players(count));
    for (away, back) in [
        (COMPUTER, FRIEND),
        (board(3, 4, 3), board(3, 3, 3)),
        (players(3), players(2)),
    ] {
        let mut tab = Tab::first_visit();
        tab.play(A_WINS).send(away).send(Event::Restart);
        assert_eq!(tab.score().iter().sum::<u32>(), 0);
        tab.reset_score().reload();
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
    tab.play(A_WINS).reset_score().reload();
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
    tab.play(B_WINS).send(Event::Undo).reset_score();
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

#[test]
fn a_copied_link_is_no_reply_and_a_finished_one_is_listed_once() {
    let mut tab = Tab::first_visit();
    let own = tab.play("a1 a2 b1 b2").link();
    for _ in 0..2 {
        assert_eq!(tab.open(&format!("{own}c1")).reload().score(), [0, 0, 0]);
        assert_eq!(tab.send(BRING_BACK).link(), own);
    }
    assert_eq!(tab.listed().len(), 2);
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
        assert_eq!(tab.send(BRING_BACK).link(), own);
    }
}

#[test]
fn hundreds_of_points_leave_little_in_the_shared_storage() {
    let mut tab = Tab::first_visit();
    for _ in 0..200 {
        tab.play(A_WINS)
            .send(Event::Restart)
            .play("b2")
            .send(Event::Restart);
    }
    assert_eq!(tab.reload().score(), [200, 0, 0]);
    assert!(tab.memory.storage_bytes() < 2000);
}

#[test]
fn redo_returns_a_point_to_the_score_that_undo_took_it_from() {
    let mut tab = Tab::first_visit();
    tab.play(A_WINS).send(COMPUTER).send(Event::Undo).reload();
    assert_eq!(tab.send(Event::Redo).score(), [1, 0, 0]);
    assert!(tab.listed()[0].ends_with("Player A vs Player B | Player A won"));
    assert_eq!(tab.send(Event::Restart).score(), [0, 0, 0]);
    assert_eq!(tab.send(FRIEND).score(), [1, 0, 0]);
}

#[test]
fn a_draw_on_an_empty_board_counts_once() {
    let mut tab = Tab::at("board=5x3x5&players=4");
    let mut other = tab.send(Event::TakeDraw).beside();
    assert_eq!(other.send(FRIEND).score(), [0, 0, 0, 0, 1]);
    assert_eq!(other.send(Event::Restart).score(), [0, 0, 0, 0, 1]);
}

#[test]
fn reset_score_asks_first_and_a_no_or_a_move_keeps_the_score() {
    let answer = |is_yes| Event::Game(GameEvent::Answer(is_yes));
    let mut tab = Tab::first_visit();
    tab.play_games(1, A_WINS).send(RESET_SCORE);
    assert_eq!(tab.message(), "Set this score back to 0?");
    tab.send(answer(false))
        .send(RESET_SCORE)
        .play("b2")
        .send(answer(true));
    assert_eq!(tab.reload().score(), [1, 0, 0]);
}
