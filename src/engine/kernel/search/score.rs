//! The scale that searches score on.

use crate::engine::kernel::grid::MAX_PLAYERS;

/// A score for each player.
pub type Scores = [i32; MAX_PLAYERS];

/// A win scores this less the moves that it takes, so a quicker win and a later loss score higher.
pub const WIN: i32 = 1 << 28;
/// Beyond this, a score is a win and not an estimate.
pub const DECIDED: i32 = WIN / 2;
pub const DRAW: i32 = 0;

/// Alpha and beta: the score that the mover is already sure of, and the one that the opponent will
/// not allow.
pub type Window = (i32, i32);

/// The score of a win that comes `ply` plies from the root.
pub const fn win_at(ply: usize) -> i32 {
    WIN - ply as i32
}
