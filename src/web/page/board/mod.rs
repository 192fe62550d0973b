//! The board.

pub mod draw;
pub mod input;
pub mod notes;
pub mod paths;
mod small_boards;
