//! Searches the last few cells to the end with no move left out, so the scores are exact.

use super::quick_result::{QuickResult, quick_result};
use super::score::Window;
use crate::engine::kernel::moves::Moves;
use crate::engine::kernel::threats::Threats;

/// With this few cells free, a full search is too quick to need a clock.
pub(super) const ENDGAME_CELLS: usize = 9;

/// The first of the best moves, and its score.
pub(super) fn best_of(
    threats: &mut Threats,
    moves: Moves,
    ply: usize,
    (mut alpha, beta): Window,
) -> (usize, i32) {
    let mut best = 0;
    for cell in moves {
        let score = -threats.after(cell, |next| score(next, ply + 1, (-beta, -alpha)));
        if score > alpha {
            (best, alpha) = (cell, score);
        }
        if alpha >= beta {
            break;
        }
    }
    (best, alpha)
}

fn score(threats: &mut Threats, ply: usize, window: Window) -> i32 {
    let moves = match quick_result(threats, ply) {
        QuickResult::Known(score) => return score,
        QuickResult::Block(_) => Moves::among(threats, threats.summary_in(1).wins.iter()),
        QuickResult::Open => Moves::all(threats),
    };
    best_of(threats, moves, ply, window).1
}
