//! The game tree, and the walk through minimax.

pub mod draw;
pub mod input;
