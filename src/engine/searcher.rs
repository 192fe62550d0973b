//! The one interface to the searches, whatever the rule set. Cells and players are indices.

use fastrand::Rng;

use super::kernel::{Budget, Limits, Scores, Searched};
use crate::analysis::Value;
use crate::rules::{Level, Player};

/// What a search makes of a position.
pub(super) struct Analysis {
    pub value: Value,
    /// A move that keeps the value, or else the best guess.
    pub cell: usize,
    /// The estimated scores, which mean nothing once the value is proved.
    pub scores: Scores,
}

impl Analysis {
    pub fn of_two(value: Value, cell: usize, mover: usize, score: i32) -> Self {
        let mut scores = [0; Player::COUNT];
        (scores[mover], scores[(mover + 1) % 2]) = (score, -score);
        Self {
            value,
            cell,
            scores,
        }
    }
}

/// An unfinished game in the engine's own form.
pub(super) trait Searcher {
    fn make(&mut self, cell: usize);

    fn unmake(&mut self);

    /// The cells on which the player who moves `turns` turns from now would win, if it were their
    /// turn.
    fn winning_cells(&self, turns: usize) -> Vec<usize>;

    /// The cells that would leave the player who moves `turns` turns from now two winning cells or
    /// more.
    fn fork_cells(&self, turns: usize) -> Vec<usize>;

    /// What a person sees in a free cell for the player who moves `turns` turns from now. It is
    /// negative where a line loses.
    fn glance(&self, cell: usize, turns: usize) -> i32;

    /// The computer's move. The beginner asks only when it plays as the easy level does.
    fn choose(&mut self, level: Level, random: &mut Rng, limits: Limits) -> Option<usize>;

    /// Solves a game for two, and spends most of the budget on proofs.
    fn solve(&mut self, random: &mut Rng, budget: &mut Budget) -> Option<Analysis>;

    /// Searches the moves that are open, though a proof may return any move. Returns `None` if no
    /// open move could be better than the others.
    fn advise(&mut self, is_open: &dyn Fn(usize) -> bool, budget: &mut Budget) -> Option<Analysis>;

    /// What a move is worth to its player, with `nodes` nodes for each prover. It is `Unknown` if
    /// more nodes would not help.
    fn prove_move(&mut self, cell: usize, nodes: u64, budget: &mut Budget) -> Searched<Value>;

    /// Whether the mover can make sure of a win, or else of no loss, against all the others
    /// together.
    fn can_guarantee(&mut self, needs_win: bool, budget: &mut Budget) -> Searched<bool>;

    /// Whether one of two players wins within so many of their own moves.
    fn wins_within(&mut self, player: usize, moves: usize, budget: &mut Budget) -> Searched<bool>;

    /// The moves of a mover who cannot win at once, best first. Any that are left out are plainly
    /// bad.
    fn likeliest_moves(&self) -> Vec<usize>;

    /// Whether a short search proves that one of two players need not lose.
    fn can_hold(&mut self, player: usize, budget: &mut Budget) -> bool;
}
