//! A study: its tools, its list of moves, the engine, and pictures of the position.

mod diagram;
pub mod draw;
mod engine;
pub mod input;
mod pictures;
mod rows;
