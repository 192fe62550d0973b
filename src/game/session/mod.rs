//! A game as people play it, on the page and in the terminal.

mod moves;
pub(crate) mod news;
mod outcome;
pub(crate) mod overlay;
mod seating;
mod state;
mod undo;

pub use outcome::Outcome;
pub use state::Session;
