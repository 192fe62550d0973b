use std::fmt::{self, Display};

use super::kernel::Outcome;
use crate::rules::Cell;

/// What a position is worth to the side to move, if both sides play perfectly. It prints as `win`,
/// `draw`, `loss` or `unknown`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Value {
    /// The side to move can force a line.
    Win,
    /// Neither side can.
    Draw,
    /// The other side can.
    Loss,
    /// Nothing was proved in the time.
    Unknown,
}

impl Value {
    // Not `From`, which would put the kernel's type in the public interface.
    pub(super) fn of(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Win => Self::Win,
            Outcome::Draw => Self::Draw,
            Outcome::Loss => Self::Loss,
        }
    }

    /// What it is worth to the other of two players.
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
    pub(super) value: Value,
    pub(super) cell: Cell,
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
