//! Puzzles: the controls under the board, and their dialog.

pub mod draw;
pub mod input;
mod sheet;
