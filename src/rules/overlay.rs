//! What a rule set has to tell beyond marks and status. With these facts, the page and the coach
//! explain each game without knowing which it is.

use super::{Cell, Player, SmallBoard};
use crate::error::Foul;

/// What a player needs to be shown of a position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Overlay {
    /// The mark that the next move removes.
    pub leaving: Option<Cell>,
    /// The moves until the game is drawn, once they are few.
    pub moves_left: Option<usize>,
    /// The lines of the last round that were too long to win.
    pub overlines: Vec<Vec<Cell>>,
    /// The points that renju forbids to the mover.
    pub forbidden: Vec<Cell>,
    /// The rule that Black's last move broke, which has lost the game.
    pub foul: Option<Foul>,
    /// Who has lost by making a line.
    pub loser: Option<Player>,
    /// The small boards, if the board has any.
    pub small_boards: Vec<(SmallBoard, Access)>,
}

/// How a small board stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// The mover may play in the board.
    Playable,
    /// The board is open, but not to this move.
    Waiting,
    /// This player has won the board.
    Won(Player),
    /// The board is full, and nobody has won it.
    Full,
}

/// What a move would do, besides placing its mark.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Consequence {
    /// The move makes these cells a line, which loses.
    LosingLine(Vec<Cell>),
    /// The move makes no line, in a game where a line loses.
    NoLine,
    /// The move makes these cells a line that is too long to win.
    Overline(Vec<Cell>),
    /// The move makes this cell, just above it, playable.
    Supports(Cell),
    /// The move removes the mark on this cell.
    Frees(Cell),
    /// The opponent must play in the board `to`, or else in any, unless the move `is_last`.
    Sends {
        is_last: bool,
        to: Option<SmallBoard>,
        takes: Option<SmallBoard>,
    },
}
