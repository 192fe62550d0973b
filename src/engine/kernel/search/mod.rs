//! Searches that estimate.

mod alpha_beta;
mod checks;
pub mod crowd;
mod duel;
mod endgame;
mod entry;
mod estimate;
mod move_loop;
mod order;
mod selection;
mod surroundings;
mod verdict;

use super::grid::MOST_PLAYERS;
pub use duel::{Aim, Duel};
pub use surroundings::Surroundings;

/// For each player.
pub type Scores = [i32; MOST_PLAYERS];

/// A win scores this less the moves that it takes, so a quicker win and a later loss score higher.
const WIN: i32 = 1 << 28;
/// Beyond this, a score is a win and not an estimate.
pub const DECIDED: i32 = WIN / 2;
const DRAW: i32 = 0;

/// The score that the mover is already sure of, and the one that the opponent will not allow.
type Window = (i32, i32);

/// The score of a win by the move that ends so many plies from the root.
const fn win_at(ply: usize) -> i32 {
    WIN - ply as i32
}
