//! A principal variation search of one player, the *hero*, against all the others.
//!
//! Late moves are searched less deeply, but none is skipped. So between two players a decided
//! score is a proof. Among more, the others are against the hero, but never throw the game away.

use super::{Known, Ranked, State};
use crate::engine::kernel::bits::mix;
use crate::engine::kernel::ranked::take_best;
use crate::engine::kernel::{
    Budget, CELL_SLOTS, DECIDED, Searched, TableEntry, WIN, Window, win_at,
};

/// Late move reductions apply from this depth on, to the moves after the first `UNREDUCED_MOVES`.
const REDUCING_DEPTH: i32 = 3;
const UNREDUCED_MOVES: usize = 2;
/// A move's history stays within this of 0, on the scale of priorities.
const FULL_HISTORY: i32 = 512;

/// A search that can be stopped, and taken up again at the depth that it had reached.
pub struct AlphaBeta {
    hero: usize,
    /// The root moves, best first.
    root_moves: Vec<usize>,
    /// The last depth that was completed, and the hero's score at it.
    pub depth: i32,
    pub score: i32,
    /// The search trusts a win that [`Known`] reports only if it comes within this many plies.
    foresight: usize,
    /// The moves of every position on the way from the root.
    moves: Vec<Ranked>,
    /// The history of each side's move on each cell. It rises when the move causes a cutoff, and
    /// falls when it does not.
    histories: Box<[[i32; CELL_SLOTS]; 2]>,
}

impl AlphaBeta {
    /// A search for the mover among these moves. Of equal moves, it keeps the first.
    pub fn new(state: &impl State, root_moves: Vec<usize>) -> Self {
        Self {
            hero: state.mover(),
            root_moves,
            depth: 0,
            score: 0,
            foresight: usize::MAX,
            moves: Vec::new(),
            histories: Box::new([[0; CELL_SLOTS]; 2]),
        }
    }

    pub fn best(&self) -> Option<usize> {
        self.root_moves.first().copied()
    }

    pub fn is_decided(&self) -> bool {
        self.score.abs() >= DECIDED
    }

    /// Searches one iteration deeper.
    pub fn deepen(&mut self, state: &mut impl State, budget: &mut Budget) -> Searched<()> {
        self.moves.clear();
        let mut alpha = -WIN;
        for rank in 0..self.root_moves.len() {
            let (cell, node) = (self.root_moves[rank], (self.depth + 1, 0));
            let score = self.try_move(state, (rank.min(1), cell), node, (alpha, WIN), budget)?;
            // Among three or four, a loss only to all the others together is no reason to change.
            let is_despair = score <= -DECIDED && state.players() > 2 && self.depth > 0;
            if score > alpha && !is_despair {
                self.root_moves[..=rank].rotate_right(1);
            }
            alpha = alpha.max(score);
        }
        (self.depth, self.score) = (self.depth + 1, alpha);
        Ok(())
    }

    /// The hero's score after this move of theirs, searched `depth` plies in all. It sees no win
    /// beyond that depth.
    pub fn score_of(
        &mut self,
        state: &mut impl State,
        cell: usize,
        depth: i32,
        budget: &mut Budget,
    ) -> Searched<i32> {
        self.foresight = 1;
        self.score_within(state, cell, depth, (-WIN, WIN), budget)
    }

    /// The hero's score after this move of theirs. Outside the window it is only a bound.
    pub fn score_within(
        &mut self,
        state: &mut impl State,
        cell: usize,
        depth: i32,
        window: Window,
        budget: &mut Budget,
    ) -> Searched<i32> {
        self.moves.clear();
        self.score_after(state, cell, (depth - 1, 1), window, budget)
    }

    /// Scores are from the side of the mover: the hero's, or that of all the others.
    fn search(
        &mut self,
        state: &mut impl State,
        (depth, ply): (i32, usize),
        (mut alpha, beta): Window,
        budget: &mut Budget,
    ) -> Searched<i32> {
        budget.spend_node()?;
        let is_heros_turn = state.mover() == self.hero;
        let from_side = |score: i32| if is_heros_turn { score } else { -score };
        match state.known() {
            Some(Known::Draw) => return Ok(0),
            Some(Known::Win { winner, plies }) if plies <= self.foresight => {
                let sign = if winner == self.hero { 1 } else { -1 };
                return Ok(from_side(sign * win_at(ply + plies)));
            }
            _ if depth <= 0 => return Ok(from_side(state.estimate(self.hero))),
            _ => {}
        }
        let key = state.key()
            ^ mix(if state.players() > 2 {
                self.hero as u64
            } else {
                0
            });
        let known = budget
            .table
            .get(key)
            .map(|word| TableEntry::unpack(word, ply));
        if let Some(entry) = known.filter(|entry| beta - alpha == 1 && entry.settles(depth, beta)) {
            return Ok(entry.score);
        }
        let (start, side) = (self.moves.len(), usize::from(is_heros_turn));
        state.list_selfish(&mut self.moves);
        for (priority, cell) in &mut self.moves[start..] {
            *priority = match known {
                Some(entry) if entry.cell == *cell => i32::MAX,
                _ => *priority + self.histories[side][*cell % CELL_SLOTS],
            };
        }
        // A forced move costs no depth.
        let node = (depth + i32::from(self.moves.len() == start + 1), ply);
        let mut entry = TableEntry {
            score: -win_at(ply + 2),
            cell: known.map_or(CELL_SLOTS, |entry| entry.cell),
            depth,
            is_lower_bound: false,
            is_upper_bound: true,
        };
        for rank in 0.. {
            let Some((_, cell)) = take_best(&mut self.moves, start) else {
                break;
            };
            let score = self.try_move(state, (rank, cell), node, (alpha, beta), budget)?;
            entry.score = if rank == 0 {
                score
            } else {
                entry.score.max(score)
            };
            if score > alpha {
                (alpha, entry.cell, entry.is_upper_bound) = (score, cell, false);
            }
            entry.is_lower_bound = score >= beta;
            let history = &mut self.histories[side][cell % CELL_SLOTS];
            if entry.is_lower_bound {
                *history += (FULL_HISTORY - *history) * depth.min(8) / 32;
                break;
            }
            *history -= *history / 64;
        }
        self.moves.truncate(start);
        budget.table.put(key, entry.pack(ply));
        Ok(entry.score)
    }

    /// Searches one move. A later move need only be shown to be no better, which a null window and
    /// a reduced depth do cheaply.
    fn try_move(
        &mut self,
        state: &mut impl State,
        (rank, cell): (usize, usize),
        (depth, ply): (i32, usize),
        (alpha, beta): Window,
        budget: &mut Budget,
    ) -> Searched<i32> {
        let mut score_at =
            |depth, beta| self.score_after(state, cell, (depth, ply + 1), (alpha, beta), budget);
        if rank > 0 {
            let is_late = depth >= REDUCING_DEPTH && rank >= UNREDUCED_MOVES;
            let reduction =
                i32::from(is_late) * (1 + (rank.ilog2() * depth.max(1).ilog2() / 4) as i32);
            let mut score = score_at(depth - 1 - reduction, alpha + 1)?;
            if score > alpha && is_late {
                score = score_at(depth - 1, alpha + 1)?;
            }
            if score <= alpha || score >= beta {
                return Ok(score);
            }
        }
        score_at(depth - 1, beta)
    }

    fn score_after(
        &mut self,
        state: &mut impl State,
        cell: usize,
        node: (i32, usize),
        (alpha, beta): Window,
        budget: &mut Budget,
    ) -> Searched<i32> {
        let was_heros_turn = state.mover() == self.hero;
        state.after(cell, |next| {
            match was_heros_turn || next.mover() == self.hero {
                true => Ok(-self.search(next, node, (-beta, -alpha), budget)?),
                false => self.search(next, node, (alpha, beta), budget),
            }
        })
    }
}
