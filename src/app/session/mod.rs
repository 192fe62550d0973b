//! A game as people play it, on the page and in the terminal.

pub(super) mod news;
mod state;

pub use state::Session;
