//! Puzzles: the controls under the board, and their dialog.

mod calendar;
pub mod draw;
mod ideas;
pub mod input;
mod sheet;

pub use calendar::CALENDAR;
