//! The one interface to the searches, whatever the rule set. Cells and players are indices.

use fastrand::Rng;

use super::generic::Known;
use super::kernel::{Budget, Limits, Scores, Searched, Window};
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

/// Scores the moves of one position for two, one at a time. No move may win at once.
pub(super) trait Estimator {
    /// The mover's score after a move, searched `depth` moves deep in all. Outside the window it is
    /// only a bound.
    fn score(
        &mut self,
        cell: usize,
        depth: i32,
        window: Window,
        budget: &mut Budget,
    ) -> Searched<i32>;

    /// The play that the last score came from, this move first.
    fn line(&mut self, cell: usize, budget: &Budget) -> Vec<usize>;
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

    /// Whether `best` can go on from the table of its last search.
    fn remembers(&self) -> bool {
        false
    }

    /// Solves a game for two, and spends most of the budget on proofs.
    fn solve(&mut self, random: &mut Rng, budget: &mut Budget) -> Option<Analysis>;

    /// Searches the moves that are open in a game for three or four. Returns `None` if no open move
    /// could be better than the others.
    fn advise(&mut self, is_open: &dyn Fn(usize) -> bool, budget: &mut Budget) -> Option<Analysis>;

    /// The moves that people expect at the start of a game, where no search could tell better.
    fn customary_moves(&self) -> Vec<usize> {
        Vec::new()
    }

    /// Alpha-beta on this position of a game for two.
    fn into_estimator(self: Box<Self>) -> Box<dyn Estimator>;

    /// The score that multiplies the odds of a win by e. `cargo xtask calibrate` measures it.
    fn score_scale(&self) -> i32;

    /// How many nodes the provers deserve for each of alpha-beta's.
    fn proving_ratio(&self) -> u64;

    /// The result after a move of one of two players, where that needs no search.
    fn known_after(&mut self, cell: usize) -> Option<Known>;

    /// The value for the mover of two, with `nodes` nodes for each prover, and a move that keeps it:
    /// `guess` if that does. It is `None` if more nodes would not help.
    fn prove(
        &mut self,
        guess: usize,
        nodes: u64,
        budget: &mut Budget,
    ) -> Searched<Option<(Value, usize)>>;

    /// What a move is worth to its player, with `nodes` nodes for each prover. It is `Unknown` if
    /// more nodes would not help.
    fn prove_move(&mut self, cell: usize, nodes: u64, budget: &mut Budget) -> Searched<Value>;

    /// Whether the mover can make sure of a win, or else of no loss, against all the others
    /// together.
    fn can_guarantee(&mut self, needs_win: bool, budget: &mut Budget) -> Searched<bool>;

    /// Whether one of two players wins within so many of their own moves.
    fn wins_within(&mut self, player: usize, moves: usize, budget: &mut Budget) -> Searched<bool>;

    /// The fewest moves of their own in which one of two players wins, who is proved to win.
    fn shortest_win(&mut self, winner: usize, budget: &mut Budget) -> Searched<usize>;

    /// The moves of a mover who cannot win at once, best first. Any that are left out are plainly
    /// bad.
    fn likeliest_moves(&self) -> Vec<usize>;

    /// Whether a short search proves that one of two players need not lose.
    fn can_hold(&mut self, player: usize, budget: &mut Budget) -> bool;
}
