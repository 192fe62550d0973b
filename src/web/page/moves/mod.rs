//! The lists of moves, and the ways through them.

pub mod input;
pub mod list;
