//! What is legal and who won, on any board, for two to four players.

mod board;
mod cell;
mod classic;
mod diagram;
mod player;
mod position;
mod rule_set;
mod seat;
mod settings;
mod status;
#[cfg(test)]
mod tests;

pub(crate) use board::{Board, DIRECTIONS, Direction};
pub use cell::Cell;
pub use diagram::Diagram;
pub use player::{Player, roster};
pub use position::Position;
pub use seat::{Level, Seat, Seats};
pub use settings::Settings;
pub(crate) use settings::Variant;
pub use status::Status;
