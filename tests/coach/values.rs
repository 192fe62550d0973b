//! The labels on free cells.

use std::collections::HashSet;
use std::time::Duration;

use tictactoe::internal::{Choice, Event, GameEvent, Label};
use tictactoe::{Cell, Game, Status};

use crate::brute_force::BruteForce;
use crate::page::settled;
use crate::positions::{after, game};
use crate::samples::{
    crowded_positions, played_out, random_endings, solved_positions, unfinished_classic_positions,
};
use crate::second_opinion::Marks;

const BY_VALUE: [Label; 3] = [Label::Loss, Label::Draw, Label::Win];

fn labels(game: &Game, time: Duration) -> Vec<(Cell, Label)> {
    let view = settled(
        game,
        Event::Game(GameEvent::Choose(Choice::MoveValues(true))),
        time,
    )
    .view();
    let cells = view.board.cells.into_iter();
    cells
        .filter_map(|cell| Some((cell.cell, cell.note.label?)))
        .collect()
}

fn is_proved(&(_, label): &(Cell, Label)) -> bool {
    BY_VALUE.contains(&label)
}

#[test]
fn every_free_cell_gets_its_exact_value_and_in_a_hurry_no_false_one() {
    let mut classic = BruteForce::new("3x3".parse().unwrap());
    for game in unfinished_classic_positions()
        .into_iter()
        .chain(random_endings(220))
    {
        let mut fresh = BruteForce::new(game.settings());
        let brute_force = if game.board().len() == 9 {
            &mut classic
        } else {
            &mut fresh
        };
        let exact = |cell| {
            (
                cell,
                BY_VALUE[(brute_force.value_of(&game, cell) + 1) as usize],
            )
        };
        let exact: Vec<_> = game.legal_moves().into_iter().map(exact).collect();
        assert_eq!(labels(&game, Duration::MAX), exact, "{}", game.moves());
        let mut hurried = labels(&game, Duration::ZERO).into_iter().filter(is_proved);
        assert!(
            hurried.all(|label| exact.contains(&label)),
            "{}",
            game.moves()
        );
    }
}

#[test]
fn in_hard_positions_the_best_label_is_on_the_moves_that_keep_the_value() {
    for case in solved_positions() {
        let best = ["loss", "draw", "win"]
            .iter()
            .position(|&value| value == case.value)
            .unwrap();
        let labels = labels(&case.game, Duration::MAX);
        assert_eq!(labels.len(), case.game.legal_moves().len());
        for (cell, label) in labels {
            let allowed = match case.keepers.contains(&&*cell.to_string()) {
                true => &BY_VALUE[best..=best],
                false => &BY_VALUE[..best],
            };
            assert!(
                allowed.contains(&label),
                "{cell} is {label:?} after {}",
                case.game.moves()
            );
        }
    }
}

#[test]
fn where_nothing_is_proved_three_cells_are_marked_as_guesses() {
    for moves in ["", "h8 h9 j8"] {
        let labels = labels(&game("15x15x5", moves), Duration::ZERO);
        assert_eq!(labels.len(), 3, "{labels:?}");
        for rank in 1..=3 {
            assert!(labels.iter().any(|&(_, label)| label == Label::Guess(rank)));
        }
    }
}

#[test]
fn among_three_or_four_only_what_is_certain_is_labelled() {
    let mut seen = HashSet::new();
    for game in crowded_positions() {
        for (cell, label) in labels(&game, Duration::ZERO).into_iter().filter(is_proved) {
            let next = after(&game, cell);
            let is_true = match (label, next.status()) {
                (Label::Win, status) => matches!(status, Status::Winner(_)),
                (Label::Loss, _) => {
                    let marks = Marks::of(&next);
                    !marks.wins(marks.players[0]).is_empty()
                }
                _ => always_ends_in_a_draw(&next),
            };
            assert!(is_true, "{cell} is {label:?} after {}", game.moves());
            seen.insert(format!("{label:?}"));
        }
    }
    assert_eq!(seen.len(), 3);
}

/// As far as twenty random endings can tell.
fn always_ends_in_a_draw(game: &Game) -> bool {
    let mut random = fastrand::Rng::with_seed(7);
    (0..20).all(|_| played_out(game.clone(), &mut random).status() == Status::Draw)
}
