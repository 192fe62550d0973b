//! What a puzzle asks, and what a search finds of an attempt at it.

use serde::{Deserialize, Serialize};

use super::Value;
use crate::rules::Cell;

/// What is asked of the player to move, in a game for two. `moves` counts the winner's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    /// Win within so many, against the longest defence.
    Win {
        /// From 1.
        moves: u8,
    },
    /// Make one move, after which the opponent cannot win within so many.
    Stop {
        /// From 1.
        moves: u8,
    },
    /// Make one move that keeps a won game won, where the win is too long to count.
    KeepWin,
    /// Make one move that keeps a drawn game drawn.
    HoldDraw,
}

impl Task {
    /// Whether it is the opponent's lines that matter.
    pub(crate) fn is_defence(self) -> bool {
        matches!(self, Self::Stop { .. } | Self::HoldDraw)
    }

    /// For a task that goes by value: whether a move of this one does it.
    pub(crate) fn is_done_by(self, value: Value) -> bool {
        value == Value::Win || (value, self) == (Value::Draw, Self::HoldDraw)
    }
}

/// What is proved of one move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ruling {
    /// It does what is asked.
    Right {
        /// Unless the move ends the puzzle: the longest defence, or the block of a check that only
        /// put a threat off.
        reply: Option<Cell>,
    },
    /// It does not.
    Wrong {
        /// Why.
        flaw: Flaw,
        /// The moves that show it, the opponent's first. There are none if the game is over.
        refutation: Vec<Cell>,
    },
}

impl Ruling {
    /// The moves that follow the one that was judged.
    pub(crate) fn sequel(&self) -> &[Cell] {
        match self {
            Self::Right { reply } => reply.as_slice(),
            Self::Wrong { refutation, .. } => refutation,
        }
    }
}

/// What is wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Flaw {
    /// The opponent wins.
    Loses,
    /// It wins, but in more moves.
    TooSlow,
    /// It does not win as asked, and no more is known.
    FallsShort,
}

/// One way to do a task.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Key {
    /// The solver's moves, with the longest defence between them.
    pub line: Vec<Cell>,
    /// The marks that the first move builds on or blocks, where lines tell the idea.
    pub clue: Vec<Cell>,
}

/// Why a position makes no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum NoTask {
    /// Every move loses.
    Lost,
    /// No move fails.
    EveryMoveWorks,
    /// It is won, but neither the length of the win nor the value of every move could be proved.
    WinTooDeep,
    /// Nothing was proved in the time.
    NothingProved,
}
