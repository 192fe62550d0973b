//! A game as people play it, on the page and in the terminal.

mod early_end;
mod links;
pub(super) mod news;
mod outcome;
pub(super) mod overlay;
mod seating;
mod state;
mod undo;

pub use outcome::Outcome;
pub use state::Session;
