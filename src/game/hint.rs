use crate::analysis::{Advice, Reason};
use crate::i18n::Finding;
use crate::rules::{Board, Cell};

/// What [`Game::hint`](crate::Game::hint) suggests, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    advice: Advice,
    text: String,
}

impl Hint {
    pub(super) fn new(advice: Advice, board: Board) -> Self {
        let text = Finding::hint(&advice, board).to_string();
        Self { advice, text }
    }

    /// The move.
    pub fn cell(&self) -> Cell {
        self.advice.cell
    }

    /// What is proved of the move.
    pub fn reason(&self) -> Reason {
        self.advice.reason
    }

    /// The move and the reason, in English for a child. The wording may change.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The cells that the text speaks of, the move first. A forced win's are in order of play.
    pub fn cells(&self) -> &[Cell] {
        &self.advice.cells
    }
}
