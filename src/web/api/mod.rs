//! The exports of `pkg/tictactoe.js`.

mod arguments;
mod game;
mod worker;
