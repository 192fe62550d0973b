//! The board on show, cell by cell.

use crate::analysis::Label;
use crate::rules::{Cell, Look, Overlay, Player, Position, SmallBoard, Status};

/// The board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardView {
    /// The position on show.
    pub position: Position,
    /// How it is drawn, and what its pieces are called.
    pub look: Look,
    /// Whose turn it is there, or the result.
    pub status: Status,
    /// The keys of a link to that position.
    pub link: String,
    /// The cells, in index order.
    pub cells: Vec<CellView>,
    /// The cell that one more touch would play.
    pub preview: Option<Cell>,
    /// Each line that ended the game, from end to end.
    pub winning_lines: Vec<Vec<Cell>>,
    /// What the rule set shows of the position.
    pub overlay: Overlay,
    /// Whether the next move is not this person's to make.
    pub is_waiting: bool,
    /// Whether the rows and columns are named. On the classic board, only while text names a cell.
    pub has_coordinates: bool,
    /// Whether row 1 is drawn at the bottom.
    pub is_flipped: bool,
    /// The player whom the cells' values are for, while there may be any.
    pub values_for: Option<Player>,
}

/// One cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellView {
    /// Its place on the board.
    pub cell: Cell,
    /// Who holds it.
    pub mark: Option<Player>,
    /// Whether the rules let the mover play it.
    pub is_legal: bool,
    /// Whose mark it previews.
    pub ghost: Option<Player>,
    /// Whether it holds the newest mark.
    pub is_last: bool,
    /// Whether it is in a winning line.
    pub is_winning: bool,
    /// What the rule set has to say of it.
    pub sign: Option<CellSign>,
    /// What the coach shows on it.
    pub note: CellNote,
}

/// What a rule set has to say of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellSign {
    /// Its mark goes with the next move.
    Leaving,
    /// A move here sends the opponent to this small board, or else to any.
    Sends(Option<SmallBoard>),
    /// It is free, but in a small board that may not be played in.
    Barred,
    /// It is free, but renju forbids it to the mover.
    Forbidden,
}

/// What the coach shows on one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellNote {
    /// Whether it is in a line that the text speaks of.
    pub is_lit: bool,
    /// Whether it is the hint's move, or the review's better one.
    pub is_suggested: bool,
    /// Whose mark the coach imagines here.
    pub imagined: Option<Player>,
    /// Its place in a winning line of play, from 1.
    pub order: Option<usize>,
    /// The number of the move that marked it, from 1.
    pub number: Option<usize>,
    /// Its value.
    pub label: Option<Label>,
}
