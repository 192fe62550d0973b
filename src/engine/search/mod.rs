//! Searches that estimate. They prune, so nothing that they find counts as proved.

pub(super) mod crowd;
pub(super) mod duel;
mod entry;

use crate::rules::Player;

/// For each player.
pub(super) type Scores = [i32; Player::COUNT];

/// A win scores this less the moves that it takes, so a quicker win and a later loss score higher.
const WIN: i32 = 1 << 28;
/// Beyond this, a score is a win and not an estimate.
pub(super) const DECIDED: i32 = WIN / 2;
const DRAW: i32 = 0;
