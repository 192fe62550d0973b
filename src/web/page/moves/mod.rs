//! The lists of moves, and the ways through them.

pub mod draw;
pub mod input;
pub mod list;
