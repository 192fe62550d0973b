//! Any [`State`] as a [`Searcher`].

use fastrand::Rng;

use super::alpha_beta::AlphaBeta;
use super::full_strength::{analyse, prove};
use super::levels::{self, KEEN, sound_moves};
use super::{Goal, Known, State, expected_line, prover};
use crate::analysis::Value;
use crate::engine::kernel::ranked::best_first;
use crate::engine::kernel::{Aim, Budget, Limits, Searched, Stopped, Window};
use crate::engine::searcher::{Analysis, Estimator, Searcher};
use crate::rules::Level;

/// The nodes of a short search, for each unit of the proving ratio.
const QUICK_PROOF_NODES: u64 = 25_000;

pub struct Generic<S>(pub S);

impl<S: State> Generic<S> {
    fn mover_in(&self, turns: usize) -> usize {
        (self.0.mover() + turns) % self.0.players()
    }

    /// Every legal move. The sound ones come first, as the first is played when there is no time to
    /// search.
    fn root_moves(&mut self, random: &mut Rng) -> Vec<usize> {
        let mut moves = sound_moves(&mut self.0, KEEN, random);
        let mut others = self.0.legal_moves();
        others.retain(|cell| !moves.contains(cell));
        moves.extend(others);
        moves
    }
}

impl<S: State> Searcher for Generic<S> {
    fn make(&mut self, cell: usize) {
        self.0.make(cell);
    }

    fn unmake(&mut self) {
        self.0.unmake();
    }

    fn winning_cells(&self, turns: usize) -> Vec<usize> {
        self.0.winning_cells(self.mover_in(turns))
    }

    fn fork_cells(&self, turns: usize) -> Vec<usize> {
        self.0.fork_cells(self.mover_in(turns))
    }

    fn glance(&self, cell: usize, turns: usize) -> i32 {
        self.0.glance(cell, self.mover_in(turns))
    }

    fn choose(&mut self, level: Level, random: &mut Rng, limits: Limits) -> Option<usize> {
        let state = &mut self.0;
        match level {
            Level::Beginner | Level::Easy => levels::easy(state, random),
            Level::Medium => levels::medium(state, random),
            Level::Hard => levels::hard(state, random, &mut Budget::new(limits)),
            Level::Best => match sound_moves(state, KEEN, random) {
                moves if moves.len() == 1 => moves.first().copied(),
                moves => Some(analyse(state, moves, Aim::Play, &mut Budget::new(limits))?.cell),
            },
        }
    }

    fn solve(&mut self, random: &mut Rng, budget: &mut Budget) -> Option<Analysis> {
        let moves = self.root_moves(random);
        analyse(&mut self.0, moves, Aim::Solve, budget)
    }

    fn advise(&mut self, is_open: &dyn Fn(usize) -> bool, budget: &mut Budget) -> Option<Analysis> {
        let mut moves = self.root_moves(&mut Rng::with_seed(0));
        moves.retain(|&cell| is_open(cell));
        analyse(&mut self.0, moves, Aim::Advise, budget)
    }

    fn into_estimator(self: Box<Self>) -> Box<dyn Estimator> {
        Box::new((AlphaBeta::new(&self.0, Vec::new()), self.0))
    }

    fn score_scale(&self) -> i32 {
        S::SCORE_SCALE
    }

    fn proving_ratio(&self) -> u64 {
        self.0.proving_ratio()
    }

    fn known_after(&mut self, cell: usize) -> Option<Known> {
        self.0.after(cell, |next| next.known())
    }

    fn prove(
        &mut self,
        guess: usize,
        nodes: u64,
        budget: &mut Budget,
    ) -> Searched<Option<(Value, usize)>> {
        prove(&mut self.0, Some(guess), nodes, budget).map(Some)
    }

    fn prove_move(&mut self, cell: usize, nodes: u64, budget: &mut Budget) -> Searched<Value> {
        let mover = self.0.mover();
        self.0.after(cell, |next| match next.known() {
            Some(Known::Win { winner, .. }) if winner == mover => Ok(Value::Win),
            Some(Known::Win { .. }) => Ok(Value::Loss),
            Some(Known::Draw) => Ok(Value::Draw),
            None if next.players() > 2 => Ok(Value::Unknown),
            None if budget.is_late() => Err(Stopped),
            None => Ok(prove(next, None, nodes, budget)?.0.reversed()),
        })
    }

    fn can_guarantee(&mut self, needs_win: bool, budget: &mut Budget) -> Searched<bool> {
        prover::can_guarantee(&mut self.0, needs_win, budget)
    }

    fn wins_within(&mut self, player: usize, moves: usize, budget: &mut Budget) -> Searched<bool> {
        self.0.wins_within(player, moves, budget)
    }

    fn shortest_win(&mut self, winner: usize, budget: &mut Budget) -> Searched<usize> {
        self.0.shortest_win(winner, budget)
    }

    fn likeliest_moves(&self) -> Vec<usize> {
        let mut moves = Vec::new();
        self.0.list(&mut moves);
        best_first(moves)
    }

    fn can_hold(&mut self, player: usize, budget: &mut Budget) -> bool {
        budget.begin_stage(QUICK_PROOF_NODES * self.0.proving_ratio());
        let needs_win = false;
        self.0.can_reach(Goal { player, needs_win }, budget) == Ok(true)
    }
}

impl<S: State> Estimator for (AlphaBeta, S) {
    fn score(
        &mut self,
        cell: usize,
        depth: i32,
        window: Window,
        budget: &mut Budget,
    ) -> Searched<i32> {
        self.0
            .score_within(&mut self.1, cell, depth, window, budget)
    }

    fn line(&mut self, cell: usize, budget: &Budget) -> Vec<usize> {
        expected_line(&mut self.1, cell, &budget.table)
    }
}
