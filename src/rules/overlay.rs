//! What a rule set has to tell beyond marks and status. By these facts the page and the coach speak
//! each game's language without knowing its name.

use super::{Cell, Player, SmallBoard};

/// What a player needs to be shown of a position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Overlay {
    /// The mark that the next move removes.
    pub leaving: Option<Cell>,
    /// The moves until the game is drawn, once they are few.
    pub moves_left: Option<usize>,
    /// Lines of the last round that were too long to win.
    pub overlines: Vec<Vec<Cell>>,
    /// Who has lost by making a line.
    pub loser: Option<Player>,
    /// The parts of a board that has any.
    pub small_boards: Vec<(SmallBoard, Access)>,
}

/// How a small board stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// The mover may play in it.
    Playable,
    /// It is open, but not to this move.
    Waiting,
    /// It is this player's.
    Won(Player),
    /// It is nobody's.
    Full,
}

/// What a move would do, besides placing its mark.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Consequence {
    /// It makes these cells a line, which loses.
    LosingLine(Vec<Cell>),
    /// It makes no line, where one would lose.
    NoLine,
    /// It makes these cells a line that is too long to win.
    Overline(Vec<Cell>),
    /// The cell above it can then be played.
    Supports(Cell),
    /// It removes the mark on this cell.
    Frees(Cell),
    /// The opponent must play in the board `to`, or else in any.
    Sends {
        to: Option<SmallBoard>,
        takes: Option<SmallBoard>,
    },
}
