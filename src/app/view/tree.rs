//! What the game tree shows below the board.

use std::rc::Rc;

use crate::minimax::{Census, Method, Worth};
use crate::rules::{Cell, Position};

/// The game tree of the position on show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TreeView {
    /// The boards in sight, level by level from the position itself. There are none if the tree
    /// is too large.
    pub levels: Rc<[Vec<TreeBoard>]>,
    /// The short cuts that are switched on.
    pub method: Method,
    /// The counters, once they have come.
    pub census: Option<Census>,
    /// Whether the walk through minimax has begun, and so can go back.
    pub is_walking: bool,
    /// Whether it goes on by itself.
    pub is_playing: bool,
}

/// One small board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TreeBoard {
    /// The moves that lead to it from the position on show.
    pub path: Vec<Cell>,
    /// Its position.
    pub position: Position,
    /// Its parent's place in the level above.
    pub parent: usize,
    /// Its value, once minimax has found that.
    pub worth: Option<Worth>,
    /// How far minimax has got with it.
    pub state: BoardState,
    /// Whether it is on the best line.
    pub is_best: bool,
    /// Whether its children are in sight.
    pub is_open: bool,
    /// How many mirror images it stands for, itself included.
    pub images: usize,
}

/// How far minimax has got with a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardState {
    /// The walk has yet to reach it.
    Waiting,
    /// The walk's step is about it.
    Current,
    /// It has been visited.
    Visited,
    /// Alpha-beta has skipped it.
    Skipped,
}
