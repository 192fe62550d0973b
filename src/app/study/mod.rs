//! The Study screen: a board with variations, comments, set-up positions and the engine.

mod edits;
mod engine;
mod opening;
mod rows;
mod screen;
mod set_up;
mod state;
mod view;

pub use opening::open;
