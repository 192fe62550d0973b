//! The mistakes and the ideas that are special to a rule set.

use serde::{Deserialize, Serialize};

use crate::rules::{Cell, Player};

/// What is wrong with a move, seen at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pitfall {
    pub harm: Harm,
    /// The move's cell, or else the mark that the move removes.
    pub cell: Cell,
    /// The player who moves next.
    pub rival: Player,
}

/// What a proved win comes down to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Crux {
    /// A point that a player needs to stop a threat, and that renju forbids them.
    BarredDefence { player: Player, cell: Cell },
    /// An odd or even threat: a winning cell that the loser must play under, for want of another
    /// move.
    WaitingThreat { loser: Player, cell: Cell },
}

impl Crux {
    pub fn cell(self) -> Cell {
        let (Self::BarredDefence { cell, .. } | Self::WaitingThreat { cell, .. }) = self;
        cell
    }
}

/// The harm that a move does, from the mildest to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Harm {
    /// The rival may then choose a small board, and can take one.
    FreeChoice,
    /// The move sends the rival to a small board that they can take.
    SendsToTake,
    /// The move's line is too long to win.
    Overline,
    /// The move's line needs the mark that the move removes.
    BrokenLine,
    /// The rival can then take a small board that wins the game.
    SendsToWin,
    /// The rival can then win on top of the move.
    DropOnTop,
    /// The rival can then win on the cell of the mark that the move removes.
    Uncovers,
    /// The move makes a line, which loses.
    OwnLine,
}

impl Harm {
    /// Both ways to give up a small board are equally bad.
    pub fn severity(self) -> Self {
        self.max(Self::SendsToTake)
    }

    /// Whether the game is lost by the next move.
    pub fn is_fatal(self) -> bool {
        self >= Self::SendsToWin
    }
}
