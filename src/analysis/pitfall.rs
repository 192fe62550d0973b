//! What a rule set has in store for the unwary.

use serde::{Deserialize, Serialize};

use crate::rules::{Cell, Player};

/// What is wrong with a move, seen at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pitfall {
    pub harm: Harm,
    /// The move, or else the mark that goes with it.
    pub cell: Cell,
    /// Who moves next.
    pub rival: Player,
}

/// The mildest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Harm {
    /// The rival may then choose a small board, and can take one.
    FreeChoice,
    /// It sends the rival to a small board that they can take.
    SendsToTake,
    /// Its line is too long to win.
    Overline,
    /// Its line needs the mark that goes with it.
    BrokenLine,
    /// The rival can then take a small board that wins the game.
    SendsToWin,
    /// The rival can then win on top of it.
    DropOnTop,
    /// The rival can then win where the mark that goes with it was.
    Uncovers,
    /// It makes a line, which loses.
    OwnLine,
}

impl Harm {
    /// Whether the game is lost by the next move.
    pub fn is_fatal(self) -> bool {
        self >= Self::SendsToWin
    }
}
