//! The board.

mod build;
pub mod cell;
pub mod draw;
pub mod focus;
pub mod input;
pub mod notes;
pub mod paths;
pub mod signs;
mod small_boards;
pub mod surface;
