//! What is legal and who won, under each rule set, on any board, for two to four players.

mod board;
mod cell;
mod cell_set;
mod classic;
mod exact;
mod fouls;
mod gravity;
mod lines;
mod look;
mod misere;
mod opening;
mod overlay;
mod player;
mod position;
mod renju;
mod rule_set;
mod seat;
mod settings;
mod setup;
mod status;
#[cfg(test)]
mod tests;
mod turn_order;
mod ultimate;
mod vanish;

pub(crate) use board::{Board, DIRECTIONS, Direction};
pub use cell::Cell;
pub(crate) use cell_set::CellSet;
pub(crate) use fouls::Goban;
pub use look::Look;
pub use opening::{Opening, OpeningStep, SwapChoice};
pub(crate) use overlay::Consequence;
pub use overlay::{Access, Overlay};
pub use player::{Player, roster};
pub use position::Position;
pub(crate) use rule_set::PerfectPlay;
pub use rule_set::{Rules, rule_sets};
pub use seat::{Level, Seat, Seats};
pub use settings::Settings;
pub(crate) use settings::Variant;
pub use setup::Setup;
pub use status::Status;
pub(crate) use turn_order::Departure;
pub use turn_order::Ply;
pub use ultimate::SmallBoard;
pub(crate) use ultimate::{HAS_LINE, TRIPLE_MASKS, TRIPLES};
