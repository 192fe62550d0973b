//! Puzzles: the controls under the board, and their dialog.

pub mod draw;
mod ideas;
pub mod input;
mod sheet;
