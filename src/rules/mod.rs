//! What is legal and who won, under each rule set, on any board, for two to four players.

mod board;
mod cell;
mod classic;
mod diagram;
mod exact;
mod gravity;
mod lines;
mod misere;
mod player;
mod position;
mod rule_set;
mod seat;
mod settings;
mod signs;
mod status;
#[cfg(test)]
mod tests;
mod ultimate;
mod vanish;

pub(crate) use board::{Board, DIRECTIONS, Direction};
pub use cell::Cell;
pub use diagram::Diagram;
pub use player::{Player, roster};
pub use position::Position;
pub(crate) use rule_set::PerfectPlay;
pub use rule_set::{Rules, rule_sets};
pub use seat::{Level, Seat, Seats};
pub use settings::Settings;
pub(crate) use settings::Variant;
pub(crate) use signs::Consequence;
pub use signs::{Access, Signs};
pub use status::Status;
pub use ultimate::SmallBoard;
pub(crate) use ultimate::TRIPLES;
