//! The facts of a hint.

use std::fmt::{self, Display};
use std::iter;

use serde::{Deserialize, Serialize};

use super::{Crux, Pitfall};
use crate::rules::{Cell, Player, SmallBoard};

/// Why a hint's move is good: the first of these reasons that is proved of it. It prints as `win`,
/// `block`, `fork`, `block-fork`, `forced-win`, `only-move` or `positional`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Reason {
    /// The move wins at once.
    Win,
    /// The move takes a cell on which an opponent would win.
    Block,
    /// The move leaves two winning cells or more.
    Fork,
    /// An opponent had a fork, and now wins by none on its next turn.
    BlockFork,
    /// The move wins against every defence. Two players only.
    ForcedWin,
    /// Every other move is worse. Two players only.
    OnlyMove,
    /// No other reason is proved, so the move is a judgement.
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
    /// A pitfall to warn of, where the move has no stronger idea.
    pub warning: Option<Pitfall>,
    /// What a win or a loss comes down to.
    pub crux: Option<Crux>,
    /// The cells to highlight, which show the move or the warning.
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
        /// A second winning cell of the rival's. `blocker` is the player who moves in time to take
        /// it.
        second: Option<Cell>,
        blocker: Option<Player>,
        /// Each other player who could win, and where.
        others: Vec<(Player, Cell)>,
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
    /// The move's new winning cell, if it leaves just one.
    pub threat: Option<Cell>,
    /// Whether the move adds to a line of the mover's.
    pub builds: bool,
    /// The opponent with the longest line through the cell.
    pub hinders: Option<Player>,
    /// How many lines the mover could still make through the cell.
    pub room: usize,
}

/// A merit that only some rule sets have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Feat {
    MakesNoLine,
    TakesBoard(SmallBoard),
    /// The move sends this player to a small board that they cannot take at once.
    SendsSafely(Player, SmallBoard),
}
