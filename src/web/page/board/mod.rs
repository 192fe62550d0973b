//! The board.

pub mod draw;
pub mod input;
mod notes;
pub mod paths;
mod small_boards;
