//! What the engine shows in a study.

use serde::{Deserialize, Serialize};

use super::Value;
use crate::rules::Cell;

/// The best moves of a position, as far as a search has got.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ranking {
    /// The best first.
    pub moves: Vec<RankedMove>,
    /// The plies that alpha-beta has looked ahead.
    pub depth: u32,
    /// The positions that the search visits in a second.
    pub speed: u32,
    /// Whether the value of the position itself is proved.
    pub is_proved: bool,
}

/// A [`Candidate`](super::Candidate) in whole numbers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RankedMove {
    /// What it is proved to be worth to its player.
    pub value: Value,
    /// The winner's moves to the end, if those are proved.
    pub moves_to_end: Option<usize>,
    /// Its player's expected score in percent. Among three or four there is none.
    pub percent: Option<u8>,
    /// The expected play, this move first.
    pub line: Vec<Cell>,
}
