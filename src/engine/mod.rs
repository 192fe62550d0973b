//! Chooses the computer's moves and proves values. It is handed its clock and its seed.
//!
//! A *winning cell* completes a line. A *four* is a move that leaves one, whatever K is, and a
//! *fork* leaves two. *VCF* is a win by continuous fours, and *VCT* a win by continuous threats.

mod analyser;
mod attention;
mod beginner;
mod by_threats;
mod candidates;
mod chances;
mod games;
mod generic;
#[doc(hidden)]
pub mod kernel;
mod level_profile;
mod levels;
mod opinion;
mod position;
mod searcher;
mod swap;
mod traps;
mod two_players;

use fastrand::Rng;

use crate::analysis::Solution;
use crate::rules::{Cell, Level, OpeningStep, Player, Position};
pub(crate) use analyser::Analyser;
pub(crate) use candidates::{Detail, Findings, Query, Report};
pub use games::gravity;
use kernel::Budget;
pub(crate) use kernel::{Limits, Searched, Stopped};
pub(crate) use opinion::Opinion;
pub use position::threats_of;
use position::{index_of, searcher_of};
use searcher::Analysis;
pub(crate) use swap::choose_side;

const QUICK_PROOF_BYTES: usize = 1 << 20;

/// The move for an unfinished game.
pub(crate) fn choose_move(
    position: &Position,
    level: Level,
    seed: u32,
    limits: Limits,
) -> Option<Cell> {
    let random = &mut Rng::with_seed(seed.into());
    if let Some(OpeningStep::Place { left }) = position.opening_step() {
        return swap::place(position, left, random, limits);
    }
    let mut game = searcher_of(position);
    if level == Level::Beginner && !beginner::is_attentive(position, random) {
        return beginner::choose(position, &*game, random);
    }
    let cell = game.choose(level, random, limits)?;
    position.settings().cell(cell).ok()
}

/// Whether the search of a move to play can build on that of an earlier position of this game.
pub(crate) fn remembers(position: &Position) -> bool {
    searcher_of(position).remembers()
}

/// What can be proved of an unfinished game for two.
pub(crate) fn solve(position: &Position, seed: u32, limits: Limits) -> Option<Solution> {
    let (random, budget) = (&mut Rng::with_seed(seed.into()), &mut Budget::new(limits));
    let Analysis { value, cell, .. } = searcher_of(position).solve(random, budget)?;
    let cell = position.settings().cell(cell).ok()?;
    Some(Solution { value, cell })
}

/// Whether a short search proves that one of two players need not lose an unfinished game.
pub(crate) fn can_hold(position: &Position, player: Player) -> bool {
    let budget = &mut Budget::new(Limits::untimed(QUICK_PROOF_BYTES));
    searcher_of(position).can_hold(index_of(position, player), budget)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Settings;

    /// Chooses a move on a clock that ticks only when it is read, which a search does every few
    /// nodes.
    fn timed_move(board: &str, players: usize, moves: &str, deadline: f64) -> (Cell, f64) {
        let settings: Settings = board.parse().unwrap();
        let mut position = Position::new(settings.with_players(players).unwrap());
        for name in moves.split(' ') {
            position.play(name.parse().unwrap()).unwrap();
        }
        let clock = std::cell::Cell::new(0.0);
        let limits = Limits {
            now: &|| clock.replace(clock.get() + 1.0),
            deadline,
            ..Limits::untimed(1 << 16)
        };
        let cell = choose_move(&position, Level::Best, 1, limits);
        assert!(position.legal_moves().contains(&cell.unwrap()));
        (cell.unwrap(), clock.get())
    }

    #[test]
    fn a_long_search_stops_at_the_first_sight_of_its_deadline() {
        for (board, players, deadline) in [
            ("20x20x5", 2, 200.0),
            ("8x8x5", 2, 200.0),
            ("9x9x4", 3, 20.0),
        ] {
            assert_eq!(
                timed_move(board, players, "d4", deadline).1,
                deadline + 1.0,
                "{board}"
            );
        }
    }

    #[test]
    fn a_search_that_ends_in_time_plays_the_same_move_on_a_machine_of_any_speed() {
        for (board, moves) in [
            ("5x5x4", "d5 b1"),
            ("7x4x4", "b2 c2"),
            ("15x15", "g8 a1 h8 o1 i6 a15 i7 o15"),
        ] {
            let (cell, ticks) = timed_move(board, 2, moves, f64::INFINITY);
            assert_eq!(timed_move(board, 2, moves, ticks), (cell, ticks), "{board}");
        }
    }

    #[test]
    fn a_forced_move_takes_no_time() {
        // The forced moves are a block, and the one cell that spoils a triple fork.
        for (board, moves) in [
            ("20x20x5", "d8 c8 e8 a1 f8 c1 g8"),
            (
                "8x8x5",
                "a1 h8 b1 h3 c1 c8 d2 f7 d3 d6 d4 a6 e2 b7 f3 g5 g4",
            ),
        ] {
            assert_eq!(timed_move(board, 2, moves, 200.0).1, 0.0, "{board}");
        }
    }
}
