//! Searches that estimate. They prune, so nothing that they find counts as proved.

pub mod crowd;
mod duel;
mod entry;

use super::grid::MOST_PLAYERS;
pub use duel::Duel;

/// For each player.
pub type Scores = [i32; MOST_PLAYERS];

/// A win scores this less the moves that it takes, so a quicker win and a later loss score higher.
const WIN: i32 = 1 << 28;
/// Beyond this, a score is a win and not an estimate.
pub const DECIDED: i32 = WIN / 2;
const DRAW: i32 = 0;
