//! The computer's search for three or four players.
//!
//! Alpha-beta would need all the others to play as one. Such a team can nearly always force a line,
//! so every move would look lost. To trust each to play well is no better: it leaves a block to a
//! later player, who may be a child. So the others are taken to err, as far as they have so far.

mod carelessness;
mod expectimax;
mod survey;
#[cfg(test)]
mod tests;

pub use carelessness::JUDGED_ROUNDS;
pub use expectimax::{Effort, search};
