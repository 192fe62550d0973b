//! The box for typed moves, and the buttons and keys that read the board out.

pub mod draw;
pub mod input;
pub mod requests;
