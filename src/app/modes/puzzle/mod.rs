//! Puzzles. They have their own board, and never touch a game or the score.

mod attempt;
mod authoring;
mod awaiting;
mod hints;
mod ladder;
mod mode;
mod run;
mod sheets;

pub(super) use awaiting::AwaitingPuzzles;
pub use ladder::Calendar;
pub use mode::Puzzling;
