//! How the computer thinks: the game tree of a small position, and a walk through minimax on it.

mod levels;
mod screen;
mod sentences;
mod state;

pub use screen::open;
