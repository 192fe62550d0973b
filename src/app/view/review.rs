//! What the review shows beside the board.

use crate::analysis::Grade;
use crate::i18n::Message;
use crate::record::{Markup, NodeId};
use crate::rules::{Cell, Player};

/// A game under review, or one of its side lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewView {
    /// The moves of the main line.
    pub moves: Vec<MoveView>,
    /// How many of them are on the board.
    pub step: usize,
    /// How many the coach has judged.
    pub judged: usize,
    /// What decided the game, or that this is being looked for.
    pub verdict: Message,
    /// The step of the move that decided it.
    pub deciding_step: Option<usize>,
    /// What the coach says of the last mark on the board.
    pub comment: Message,
    /// What the record's author says of the position on show.
    pub annotation: String,
    /// What the author has drawn on the board there.
    pub markup: Vec<(Cell, Markup)>,
    /// Whether the position is small enough for the game tree.
    pub has_tree: bool,
    /// The first moves of the other lines from that position.
    pub variations: Vec<(NodeId, Cell)>,
    /// Whether a practice from here is proved to allow its player a better result. `None` while
    /// that is being looked for, and for the winner.
    pub could_do_better: Option<bool>,
    /// Whether the move on show decided the game, and makes a puzzle.
    pub has_puzzle: bool,
    /// Whether the moves' bars are drawn.
    pub has_graph: bool,
    /// The side line on the board, if there is one.
    pub side_line: Option<SideLineView>,
}

/// Other moves than the game's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SideLineView {
    /// How many of the game's moves come before them.
    pub start: usize,
    /// The side line's own moves, with any that are still to come.
    pub moves: Vec<MoveView>,
    /// How many moves are on the board, the game's too.
    pub step: usize,
    /// Where it leaves the game.
    pub heading: Message,
    /// The engine's value and best line, or the result.
    pub comment: Message,
    /// Whether there is a next move, of its own or the engine's.
    pub can_step_on: bool,
    /// Whether more time could change the value.
    pub can_look_deeper: bool,
    /// Whether the engine is taking that time.
    pub is_looking_deeper: bool,
}

/// One move of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveView {
    /// Who made it.
    pub player: Player,
    /// Where they played.
    pub cell: Cell,
    /// Whether the record has a comment or a side line after it.
    pub has_notes: bool,
    /// Its grade, once it is judged.
    pub grade: Option<Grade>,
    /// Who stood better after it. `None` in an even game, and until that is known.
    pub bar: Option<Bar>,
}

impl MoveView {
    /// A move with no notes, which has not been judged.
    pub(crate) fn plain(player: Player, cell: Cell) -> Self {
        Self {
            player,
            cell,
            has_notes: false,
            grade: None,
            bar: None,
        }
    }
}

/// A player's lead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bar {
    /// Who leads.
    pub leader: Player,
    /// From 1 to 100, which is a proved win.
    pub height: i8,
}
