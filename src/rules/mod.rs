//! What is legal and who won, on any board, for two to four players.

mod board;
mod cell;
mod diagram;
mod player;
mod position;
mod seat;
mod settings;

pub(crate) use board::{Board, DIRECTIONS, Direction};
pub use cell::Cell;
pub use diagram::Diagram;
pub use player::{Look, Player, roster};
pub(crate) use position::Position;
pub use position::Status;
pub use seat::{Level, Seat, Seats};
pub use settings::Settings;
