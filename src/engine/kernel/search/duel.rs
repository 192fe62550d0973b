//! Two players: alpha-beta, one move deeper at a time. Scores are from the mover's side.

use super::super::budget::{Budget, Searched};
use super::super::moves::{Moves, fork_spoilers};
use super::super::threats::{CellSet, Tactic, Threats};
use super::entry::Entry;
use super::{DECIDED, DRAW, WIN};

/// So many moves are searched to the full depth. Later ones are seldom best, and get less.
const UNREDUCED_MOVES: usize = 3;
/// A position gets this many moves, and more for each move of depth below it.
const FEWEST_MOVES: usize = 6;
const MOVES_PER_DEPTH: usize = 2;
const MORE_MOVES_AT_THE_ROOT: usize = 8;
/// With so few cells free, one search to the end is quick.
const ENDGAME_CELLS: usize = 9;
/// Past the depth, so many moves are tried to make or stop a fork.
const SETTLING_MOVES: usize = 2;
const UNANSWERED_FORK: i32 = DECIDED / 2;
/// The mover can build on its prospects first, so they count for more, in eighths.
const MOVERS_WEIGHT: i32 = 10;

/// A search that can be stopped, and taken up again at the depth that it had reached.
pub struct Duel {
    moves: Moves,
    depth: usize,
    is_finished: bool,
    /// Whether the shuffle alone chooses among moves of equal value, and not how good they look.
    is_impartial: bool,
    /// The best move so far.
    pub best: usize,
    /// The score at the last depth that was completed.
    pub score: i32,
}

impl Duel {
    /// Chooses among `moves`, none of which wins at once. `None` if there are none.
    pub fn new(threats: &Threats, moves: Moves, is_impartial: bool) -> Option<Self> {
        let free_count = threats.free_count();
        Some(Self {
            depth: if free_count <= ENDGAME_CELLS {
                free_count
            } else {
                1
            },
            is_finished: false,
            is_impartial,
            score: DRAW,
            best: moves.clone().next()?,
            moves,
        })
    }

    /// Searches on until the budget stops it, or more depth could change nothing.
    pub fn advance(&mut self, threats: &mut Threats, budget: &mut Budget) -> Searched<()> {
        let free_count = threats.free_count();
        let mut search = Search { threats, budget };
        while !self.is_finished {
            let (mut moves, depth) = (self.moves.clone(), self.depth);
            self.score = if depth == free_count {
                // Scores are exact now, so the first of equal moves is chosen.
                if self.is_impartial {
                    moves.level();
                }
                let mut found = self.best;
                let score = search.best_of(moves, depth, 0, (-WIN, WIN), &mut found)?;
                self.best = found;
                score
            } else {
                // With the last best first, any move that beats it counts, even in a round cut short.
                moves.prefer(self.best);
                search.best_of(moves, depth, 0, (-WIN, WIN), &mut self.best)?
            };
            self.is_finished = depth == free_count || WIN - self.score.abs() < depth as i32;
            self.depth += 1;
        }
        Ok(())
    }
}

struct Search<'a, 'clock> {
    threats: &'a mut Threats,
    budget: &'a mut Budget<'clock>,
}

/// The score that the mover is already sure of, and the one that the opponent will not allow.
type Window = (i32, i32);

impl Search<'_, '_> {
    fn score(&mut self, depth: usize, ply: i32, (alpha, beta): Window) -> Searched<i32> {
        self.budget.spend_node()?;
        let (own, other) = (self.threats.summary_in(0), self.threats.summary_in(1));
        if !own.wins.is_empty() {
            return Ok(WIN - (ply + 1));
        }
        if let Some(block) = other.wins.first() {
            // A forced move costs no depth.
            return self.score_move(block, depth, ply, (alpha, beta));
        }
        if !own.forks.is_empty() {
            return Ok(WIN - (ply + 3));
        }
        if !self.threats.is_live() {
            return Ok(DRAW);
        }
        if depth == 0 {
            return self.settle(ply, (alpha, beta));
        }
        // With no fork to hand, the quickest win takes five moves and the quickest loss four.
        let (lowest, highest) = (-(WIN - (ply + 4)), WIN - (ply + 5));
        if alpha >= highest || beta <= lowest {
            return Ok(if alpha >= highest { highest } else { lowest });
        }

        let key = self.threats.key();
        let known = self.budget.table.get(key).map(|w| Entry::unpack(w, ply));
        if let Some(score) = known.and_then(|entry| entry.settles(depth, (alpha, beta))) {
            return Ok(score);
        }
        let mut moves = Moves::playable(self.threats);
        let mut cell = known.map_or(0, |entry| entry.cell);
        if known.is_some() {
            moves.prefer(cell);
        }
        let score = self.best_of(moves, depth, ply, (alpha, beta), &mut cell)?;
        let entry = Entry {
            score: score.max(lowest),
            cell,
            depth,
            may_be_higher: score >= beta,
            may_be_lower: score <= alpha,
        };
        self.budget.table.put(key, entry.pack(ply));
        Ok(entry.score)
    }

    /// Where the depth has run out. An estimate means little while a fork is in the air, so that
    /// is played out first.
    fn settle(&mut self, ply: i32, (mut alpha, beta): Window) -> Searched<i32> {
        let threats = &*self.threats;
        let (own, other) = (threats.summary_in(0), threats.summary_in(1));
        let mut best = own.worth * MOVERS_WEIGHT / 8 - other.worth;
        let tactic = |cell| threats.prospect(cell, threats.mover()).tactic();
        let mut cells = CellSet::default();
        own.checks
            .iter()
            .filter(|&cell| tactic(cell) == Tactic::CheckAndForkThreat)
            .for_each(|cell| cells.toggle(cell));
        if let Some(spoilers) = fork_spoilers(threats) {
            // Not a loss yet: a plain check may still save the game.
            best = -UNANSWERED_FORK;
            cells |= spoilers;
        }
        if best >= beta || cells.is_empty() {
            return Ok(best);
        }
        for cell in Moves::among(threats, cells.iter()).take(SETTLING_MOVES) {
            alpha = alpha.max(best);
            best = best.max(self.score_move(cell, 0, ply, (alpha, beta))?);
            if best >= beta {
                break;
            }
        }
        Ok(best)
    }

    /// The score of the best move, which goes to `best` as soon as it is found.
    fn best_of(
        &mut self,
        moves: Moves,
        depth: usize,
        ply: i32,
        (mut alpha, beta): Window,
        best: &mut usize,
    ) -> Searched<i32> {
        let may_prune = depth < self.threats.free_count();
        let extra = if ply == 0 { MORE_MOVES_AT_THE_ROOT } else { 0 };
        let width = FEWEST_MOVES + MOVES_PER_DEPTH * depth + extra;
        let mut best_score = -WIN;
        for (tried, cell) in moves.enumerate() {
            // While every move so far loses, any other may be the one that holds.
            let may_prune = may_prune && best_score > -DECIDED;
            if may_prune && tried >= width {
                break;
            }
            // A later move need only be shown to be no better, which a narrow window does cheaply.
            let reduction = usize::from(may_prune && tried >= UNREDUCED_MOVES && depth > 2);
            let mut score = match tried {
                0 => WIN,
                _ => self.score_move(cell, depth - 1 - reduction, ply, (alpha, alpha + 1))?,
            };
            if score > alpha && (tried == 0 || reduction > 0 || score < beta) {
                score = self.score_move(cell, depth - 1, ply, (alpha, beta))?;
            }
            best_score = best_score.max(score);
            if score > alpha {
                (alpha, *best) = (score, cell);
            }
            if alpha >= beta {
                break;
            }
        }
        Ok(best_score)
    }

    fn score_move(
        &mut self,
        cell: usize,
        depth: usize,
        ply: i32,
        (alpha, beta): Window,
    ) -> Searched<i32> {
        self.threats.place(cell);
        let score = self.score(depth, ply + 1, (-beta, -alpha));
        self.threats.lift();
        score.map(|score| -score)
    }
}
