//! The exports of `pkg/tictactoe.js`.

mod arguments;
mod game;
mod memory;
mod results;
mod types;
mod worker;
