//! The play screen: the game on the board, at this device, by link or live.

mod coaching;
mod endings;
pub mod live;
mod prompts;
mod screen;
mod turns;

pub use screen::Play;
