//! The board.

pub mod cell;
pub mod draw;
pub mod focus;
pub mod input;
pub mod notes;
pub mod paths;
mod small_boards;
