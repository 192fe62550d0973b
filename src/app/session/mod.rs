//! A game as people play it, on the page and in the terminal.

pub(super) mod news;
mod outcome;
pub(super) mod signs;
mod state;

pub use outcome::Outcome;
pub use state::Session;
