//! The grades and the verdict of a review.

use std::collections::HashSet;
use std::time::Duration;

use tictactoe::internal::{App, Event, Grade, ReviewView};
use tictactoe::{Cell, Game, Status};

use crate::brute_force::BruteForce;
use crate::page::{review, settled, step_to};
use crate::positions::game;
use crate::samples::random_game;

fn reviewed(game: &Game, time: Duration) -> (App, ReviewView) {
    let app = settled(game, Event::Review, time);
    let review = review(&app);
    (app, review)
}

fn better_move(app: &App) -> Option<Cell> {
    let mut cells = app.view().board.cells.into_iter();
    cells
        .find(|cell| cell.note.is_suggested)
        .map(|cell| cell.cell)
}

#[test]
fn an_edge_in_answer_to_the_centre_is_named_and_a_corner_offered() {
    let (app, review) = reviewed(&game("3x3", "b2 b1 a1 c3 a3 a2 c1"), Duration::MAX);
    assert_eq!(
        review.verdict.to_string(),
        "Player B lost at move 2, top middle (b1)."
    );
    assert_eq!((review.deciding_step, review.step), (Some(2), 2));
    let better = better_move(&app).unwrap().to_string();
    assert!(["a1", "c1", "a3", "c3"].contains(&&*better));
    assert!(
        review
            .comment
            .to_string()
            .ends_with(&format!("({better}), which holds the draw."))
    );
    assert!(!review.has_graph);
}

#[test]
fn every_grade_and_better_move_is_exact_on_small_boards() {
    let (mut random, mut seen) = (fastrand::Rng::with_seed(8), HashSet::new());
    for (board, games) in [("3x3x3", 600), ("4x3x3", 60), ("3x4x4", 20)] {
        let settings = board.parse().unwrap();
        let mut brute_force = BruteForce::new(settings);
        for _ in 0..games {
            let finished = random_game(board, 2, &mut random);
            let (mut app, review) = reviewed(&finished, Duration::MAX);
            let (mut game, mut deciding_step) = (Game::new(settings), None);
            for (step, played) in (1..).zip(&review.moves) {
                let best = brute_force.value(&game);
                let grade = match brute_force.value_of(&game, played.cell) {
                    value if value == best => Grade::Sound,
                    0 => Grade::MissedWin,
                    _ => Grade::Losing,
                };
                step_to(step, &mut app);
                let offered = better_move(&app).map(|cell| brute_force.value_of(&game, cell));
                assert_eq!(
                    (played.grade, offered),
                    (Some(grade), (grade != Grade::Sound).then_some(best)),
                    "move {step} of {board} {}",
                    finished.moves()
                );
                let decides = match finished.status() {
                    Status::Winner(winner) => grade == Grade::Losing && played.player != winner,
                    _ => grade == Grade::MissedWin,
                };
                deciding_step = decides.then_some(step).or(deciding_step);
                game.play(played.cell).unwrap();
            }
            assert_eq!(review.deciding_step, deciding_step, "{}", finished.moves());
            let verdict = review.verdict.to_string();
            assert!(!verdict.contains("probably") && !verdict.contains("seems"));
            seen.insert(verdict.split(' ').nth(2).unwrap().to_owned());
        }
    }
    assert_eq!(
        seen,
        ["lost", "missed", "a", "could"].map(String::from).into()
    );
}

#[test]
fn a_judgement_is_worded_as_one() {
    let verdict = |time| {
        reviewed(&game("5x5x4", "d1c3c1e5e1a2b1"), time)
            .1
            .verdict
            .to_string()
    };
    assert_eq!(
        verdict(Duration::ZERO),
        "Player B probably lost at move 6, a2."
    );
    assert_eq!(verdict(Duration::MAX), "Player B lost at move 6, a2.");
}

#[test]
fn any_game_is_judged_to_its_first_move_and_a_long_one_gets_a_graph() {
    let (mut random, mut seen) = (fastrand::Rng::with_seed(9), HashSet::new());
    let tables = [
        ("3x3x3", 4),
        ("4x4x3", 3),
        ("5x5x4", 2),
        ("6x6x4", 4),
        ("8x8x4", 2),
    ];
    for (board, players) in tables.into_iter().cycle().take(20) {
        let game = random_game(board, players, &mut random);
        let (_, review) = reviewed(&game, Duration::ZERO);
        assert_eq!(review.judged, review.moves.len());
        assert_eq!(review.has_graph, review.moves.len() > 12);
        let last_leader = review.moves.last().unwrap().bar.map(|bar| bar.leader);
        assert_eq!(
            last_leader.map_or(Status::Draw, Status::Winner),
            game.status()
        );
        assert!(
            players == 2 || !review.verdict.to_string().contains("force"),
            "{review:?}"
        );
        let is_doubted = review
            .moves
            .iter()
            .any(|played| played.grade == Some(Grade::Doubtful));
        assert!(players == 2 || !is_doubted, "{review:?}");
        seen.insert(review.has_graph);
    }
    assert_eq!(seen.len(), 2);
}
