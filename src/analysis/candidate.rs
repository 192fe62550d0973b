//! What an analysis finds of each move.

use super::Value;
use crate::rules::Cell;

/// One move, as [`Game::analyse`](crate::Game::analyse) found it.
#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    pub(crate) value: Value,
    pub(crate) plies: Option<usize>,
    pub(crate) chance: f64,
    /// It is never empty.
    pub(crate) line: Vec<Cell>,
}

impl Candidate {
    /// The move.
    pub fn cell(&self) -> Cell {
        self.line[0]
    }

    /// What the move is proved to be worth to its player, or [`Value::Unknown`].
    pub fn value(&self) -> Value {
        self.value
    }

    /// For a win or a loss, the moves to the end, this one included, if the winner hurries and the
    /// loser holds out. `None` unless that is proved.
    pub fn plies(&self) -> Option<usize> {
        self.plies
    }

    /// The mover's expected score, from 0 to 1. A draw counts half.
    pub fn chance(&self) -> f64 {
        self.chance
    }

    /// The expected play, this move first. Where the value is proved, so is every move of it.
    pub fn line(&self) -> &[Cell] {
        &self.line
    }
}
