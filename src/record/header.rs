use std::hash::Hasher;

use fnv::FnvHasher;

use super::clock::TimeControl;
use super::name::Names;
use crate::rules::{Marks, Seats, Settings};

/// Names a game in every tab and on every device. It fits into a JavaScript number.
pub type GameId = u64;

/// What a record says of its game, apart from the moves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Header {
    /// It is 0 in a game that is never stored.
    pub id: GameId,
    /// The rules, the board, the players, the starter and the undo limit.
    pub settings: Settings,
    /// The marks that were set up before the first move, if any.
    pub start: Option<Marks>,
    /// Who moves for each player.
    pub seats: Seats,
    /// What the players are called.
    pub names: Names,
    /// The clocks that it is played with, if any.
    pub clock: Option<TimeControl>,
    /// Whether the coach is silent until the game ends.
    pub hides_hints: bool,
    /// Whether it comes from a program that draws row 1 at the bottom.
    pub counts_from_bottom: bool,
    /// When the game last moved on, in milliseconds since 1970. It is 0 if that is not known.
    pub date: u64,
}

/// An id that follows from a text alone, so that every device makes the same one.
pub fn hash(text: &str) -> GameId {
    let mut hasher = FnvHasher::default();
    hasher.write(text.as_bytes());
    hasher.finish() & ((1 << 52) - 1)
}
