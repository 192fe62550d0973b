//! What a puzzle asks, and what a search finds of an attempt at it.

use serde::{Deserialize, Serialize};

use super::Value;
use crate::rules::Cell;

/// What is asked of the player to move, in a game for two. `moves` counts the winner's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    /// Win within a number of moves, against the longest defence.
    Win {
        /// The most moves that the win may take, at least 1.
        moves: u8,
    },
    /// Make one move, after which the opponent cannot win within a number of moves.
    Stop {
        /// The length of the win to stop, at least 1.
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

    /// Whether a move of this value does the task, for a task that is judged by value.
    pub(crate) fn is_done_by(self, value: Value) -> bool {
        value == Value::Win || (value, self) == (Value::Draw, Self::HoldDraw)
    }
}

/// What is proved of one move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ruling {
    /// The move does what is asked.
    Right {
        /// The opponent's reply, unless the move ends the puzzle: the longest defence, or the block
        /// of a threat that only put the opponent's win off.
        reply: Option<Cell>,
    },
    /// The move does not do what is asked.
    Wrong {
        /// What is wrong with the move.
        flaw: Flaw,
        /// The moves that show the flaw, the opponent's first. There are none if the game is over.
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
    /// The move wins, but too slowly.
    TooSlow,
    /// The move does not win as asked, and no more is known.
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
    /// The position is won, but neither the length of the win nor the value of every move could be
    /// proved.
    WinTooDeep,
    /// Nothing was proved in the time.
    NothingProved,
}
