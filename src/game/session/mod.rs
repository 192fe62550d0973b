//! A game as people play it, on the page and in the terminal.

mod clock;
mod draws;
mod moves;
pub(crate) mod news;
mod outcome;
pub(crate) mod overlay;
mod seating;
mod state;
mod undo;

pub(crate) use clock::THINKING_MS;
pub use outcome::Outcome;
pub use state::Session;
