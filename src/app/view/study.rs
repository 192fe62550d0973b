//! What a study shows beside the board, and on it.

use super::MoveView;
use crate::analysis::RankedMove;
use crate::i18n::Message;
use crate::record::{Markup, NodeId};
use crate::rules::{Cell, Player};

/// A study.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StudyView {
    /// Its title, which may be empty.
    pub title: String,
    /// The node on the board.
    pub node: NodeId,
    /// The comment there.
    pub comment: String,
    /// What is drawn on the board there.
    pub markup: Vec<(Cell, Markup)>,
    /// The main line, with its variations between its rows.
    pub rows: Vec<MoveRow>,
    /// Whether there is a next move.
    pub can_step_on: bool,
    /// Whether the move on show is in a variation.
    pub can_promote: bool,
    /// Whether there is a change to take back.
    pub can_undo: bool,
    /// Whether there is one to make again.
    pub can_redo: bool,
    /// Whether the rules allow a position to be set up.
    pub can_set_up: bool,
    /// Whether they allow the board to be turned, and not only mirrored.
    pub can_turn: bool,
    /// Whether the position is small enough for the game tree.
    pub has_tree: bool,
    /// What the engine has found.
    pub engine: EngineView,
    /// The controls that take the place of all those, while a position is being set up.
    pub set_up: Option<SetUpView>,
}

/// A few moves in a row of one line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MoveRow {
    /// How many variations it lies within.
    pub depth: usize,
    /// Whether a variation begins with it.
    pub is_first: bool,
    /// The moves.
    pub moves: Vec<StudyMove>,
    /// Whether its line goes on, out of sight.
    pub is_cut: bool,
    /// In a row with no moves: how many more variations there are, and the first of them.
    pub more: Option<(usize, NodeId)>,
}

/// One move of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StudyMove {
    /// Its node.
    pub node: NodeId,
    /// Its number, from 1.
    pub number: usize,
    /// The move. Its only notes are a comment.
    pub view: MoveView,
}

/// The engine's part of a study.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct EngineView {
    /// Whether it analyses each position that is shown.
    pub is_on: bool,
    /// Whether it is searching now.
    pub is_searching: bool,
    /// The best moves, the best first. Where marks fall, there is one for each column.
    pub moves: Vec<RankedMove>,
    /// The place among those of the line that the board previews.
    pub previewed: Option<usize>,
    /// The depth, and the positions a second, if the search has counted them.
    pub figures: Option<(u32, u32)>,
    /// Why it has stopped.
    pub end: Option<Message>,
}

/// A position that is being set up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SetUpView {
    /// Whose piece a press places. With nobody's, it removes one.
    pub brush: Option<Player>,
    /// Who is to move.
    pub mover: Player,
    /// Whether play could go on from it.
    pub is_possible: bool,
}
