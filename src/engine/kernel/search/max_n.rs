//! The coach's search for three or four players: each is taken to play for its own score (max^n).
//!
//! Unlike the computer's own search, it counts on no mistakes and favours no seat. So its scores
//! before and after a move can be compared.

use super::score::{DECIDED, DRAW, Scores, WIN};
use crate::engine::kernel::budget::{Budget, Searched};
use crate::engine::kernel::grid::MAX_PLAYERS;
use crate::engine::kernel::moves::{Moves, forced};
use crate::engine::kernel::threats::Threats;

/// Without cut-offs, depth comes only from looking at few moves.
const MOVES_AT_THE_ROOT: usize = 12;
const MOVES_BELOW_IT: usize = 4;
/// With this few cells free, every move is searched.
const ENDGAME_CELLS: usize = MOVES_AT_THE_ROOT;

/// The best of `moves` and the scores, at the greatest depth that the budget reaches.
pub fn search(
    threats: &mut Threats,
    moves: &Moves,
    budget: &mut Budget,
) -> Option<(usize, Scores)> {
    let (mut best, mover) = (moves.clone().next()?, threats.mover());
    let mut last_scores = [DRAW; MAX_PLAYERS];
    let max_depth = if moves.len() > 1 {
        threats.free_count()
    } else {
        1
    };
    let mut search = Search {
        width: if threats.free_count() <= ENDGAME_CELLS {
            ENDGAME_CELLS
        } else {
            MOVES_BELOW_IT
        },
        threats,
        budget,
    };
    for depth in 1..=max_depth {
        let Ok((cell, scores)) = search.best_of(moves.clone(), MOVES_AT_THE_ROOT, depth - 1, 0)
        else {
            break;
        };
        last_scores = scores;
        // If all is lost against the best play, the move that looked best before is the best hope.
        if scores[mover] > -DECIDED {
            best = cell;
        }
        if WIN - scores[mover] <= depth as i32 {
            break;
        }
    }
    Some((best, last_scores))
}

struct Search<'a, 'clock> {
    threats: &'a mut Threats,
    budget: &'a mut Budget<'clock>,
    /// How many moves are searched in each position below the root.
    width: usize,
}

impl Search<'_, '_> {
    fn scores(&mut self, depth: usize, ply: i32) -> Searched<Scores> {
        self.budget.spend_node()?;
        let threats = &*self.threats;
        if !threats.summary_in(0).wins.is_empty() {
            let mut scores = [-(WIN - (ply + 1)); MAX_PLAYERS];
            scores[threats.mover()] *= -1;
            return Ok(scores);
        }
        let (moves, depth) = match forced(threats) {
            // A forced move costs no depth.
            Some(blocks) => (Moves::among(threats, blocks.iter()), depth),
            None if depth == 0 || !threats.is_live() => return Ok(estimate(threats)),
            None => (Moves::all(threats), depth - 1),
        };
        Ok(self.best_of(moves, self.width, depth, ply)?.1)
    }

    fn best_of(
        &mut self,
        moves: Moves,
        width: usize,
        depth: usize,
        ply: i32,
    ) -> Searched<(usize, Scores)> {
        let mover = self.threats.mover();
        let mut best = (0, [-WIN; MAX_PLAYERS]);
        for cell in moves.take(width) {
            self.threats.make(cell);
            let scores = self.scores(depth, ply + 1);
            self.threats.unmake();
            if scores?[mover] > best.1[mover] {
                best = (cell, scores?);
            }
        }
        Ok(best)
    }
}

/// Each player's prospects, against the average.
fn estimate(threats: &Threats) -> Scores {
    let (mut scores, players) = ([DRAW; MAX_PLAYERS], threats.players());
    for (player, score) in scores.iter_mut().enumerate().take(players) {
        *score = threats.worth(player);
    }
    let total: i32 = scores.iter().sum();
    for score in scores.iter_mut().take(players) {
        *score = *score * players as i32 - total;
    }
    scores
}
