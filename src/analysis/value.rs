use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use crate::rules::Cell;

/// What a position is worth to the side to move, if both sides play perfectly. It prints as `win`,
/// `draw`, `loss` or `unknown`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Value {
    /// The side to move can force a win.
    Win,
    /// Neither side can force a win.
    Draw,
    /// The other side can force a win.
    Loss,
    /// Nothing was proved in the time.
    Unknown,
}

impl Value {
    /// The value for the other of two players.
    pub(crate) fn reversed(self) -> Self {
        match self {
            Self::Win => Self::Loss,
            Self::Loss => Self::Win,
            Self::Draw | Self::Unknown => self,
        }
    }
}

impl Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Win => "win",
            Self::Draw => "draw",
            Self::Loss => "loss",
            Self::Unknown => "unknown",
        })
    }
}

/// What [`Game::solve`](crate::Game::solve) found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Solution {
    pub(crate) value: Value,
    pub(crate) cell: Cell,
}

impl Solution {
    /// The proved value, or [`Value::Unknown`].
    pub fn value(&self) -> Value {
        self.value
    }

    /// A move that achieves the value. Where that is unknown, the best guess.
    pub fn cell(&self) -> Cell {
        self.cell
    }
}

/// What a legal move is marked with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Label {
    /// The move is proved to win.
    Win,
    /// The move is proved to draw.
    Draw,
    /// The move is proved to lose.
    Loss,
    /// The move is not proved, but is among the few that look best. Rank 1 is the likeliest.
    Guess(u8),
}
