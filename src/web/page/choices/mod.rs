//! The controls that make choices: the opponent under the board, a custom game, and Settings.

mod clock;
pub mod controls;
pub mod custom;
pub mod input;
pub mod opponent;
pub mod settings;
