//! The facts of a hint.

use std::fmt::{self, Display};
use std::iter;

use serde::{Deserialize, Serialize};

use super::Pitfall;
use crate::rules::{Cell, Player, SmallBoard};

/// The first of these that is proved of a hint's move. It prints as `win`, `block`, `fork`,
/// `block-fork`, `forced-win`, `only-move` or `positional`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Reason {
    /// It wins at once.
    Win,
    /// It takes a cell on which an opponent would win.
    Block,
    /// It leaves two winning cells or more.
    Fork,
    /// An opponent had a fork, and now wins by none on its next turn.
    BlockFork,
    /// It wins against every defence. Two players only.
    ForcedWin,
    /// Every other move is worse. Two players only.
    OnlyMove,
    /// None of those is proved: the move is a judgement.
    Positional,
}

impl Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Win => "win",
            Self::Block => "block",
            Self::Fork => "fork",
            Self::BlockFork => "block-fork",
            Self::ForcedWin => "forced-win",
            Self::OnlyMove => "only-move",
            Self::Positional => "positional",
        })
    }
}

/// A move, and all that can be said for it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advice {
    pub cell: Cell,
    /// How a forced win could go on: a defence and its reply, in turn.
    pub sequel: Vec<Cell>,
    pub reason: Reason,
    pub idea: Idea,
    /// What to beware of, where the idea is no stronger.
    pub warning: Option<Pitfall>,
    /// Where to look for the move, or for that.
    pub lit: Vec<Cell>,
    /// The cells that the explanation speaks of: the move and its sequel first.
    pub cells: Vec<Cell>,
}

impl Advice {
    /// The move, then its sequel.
    pub fn line(&self) -> impl Iterator<Item = Cell> {
        iter::once(self.cell).chain(self.sequel.iter().copied())
    }
}

/// The reason in detail.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Idea {
    Win,
    Block {
        rival: Player,
        /// Whether the rival moves next.
        is_next: bool,
        /// Another of the rival's winning cells, and who moves in time to take that.
        second: Option<Cell>,
        blocker: Option<Player>,
        /// Whether the block itself gives the next player a win.
        is_fatal: bool,
    },
    Fork {
        threats: Vec<Cell>,
    },
    BlockFork {
        rival: Player,
        fork: Cell,
        /// The winning cell that the rival must take instead.
        threat: Option<Cell>,
    },
    ForcedWin {
        rival: Player,
        stops_fork: bool,
        /// Whether the sequel was followed to its end.
        ends_in_fork: bool,
    },
    NoChoice,
    OnlyMove {
        rival: Player,
    },
    /// Nobody can win any more.
    Dead,
    /// The rival is proved to win.
    BestChance {
        rival: Player,
        merit: Merit,
    },
    Positional(Merit),
}

/// What can be seen of a move without looking ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Merit {
    pub feat: Option<Feat>,
    /// The one winning cell that it leaves.
    pub threat: Option<Cell>,
    /// Whether it adds to a line of the mover's.
    pub builds: bool,
    /// The opponent with the longest line through it.
    pub hinders: Option<Player>,
    /// How many lines the mover could still make through it.
    pub room: usize,
}

/// A merit that only some rule sets have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Feat {
    MakesNoLine,
    TakesBoard(SmallBoard),
    /// It sends this player to a small board that they cannot take at once.
    SendsSafely(Player, SmallBoard),
}
