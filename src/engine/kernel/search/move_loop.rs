//! Alpha-beta's loop over the moves of one position.

use super::alpha_beta::Search;
use super::node::Node;
use super::score::{DECIDED, WIN, Window};
use super::selection::{ANSWER_COST, LateMove, PLY, most_doubt, most_moves};
use super::surroundings::NO_MOVE;
use crate::engine::kernel::budget::Searched;
use crate::engine::kernel::threats::CellSet;

/// So many moves that failed to refute a position are marked down when one does.
const BLAMED_MOVES: usize = 8;

impl Search<'_, '_> {
    /// The best of `cells` and its score. The move is [`NO_MOVE`] if none beats alpha.
    ///
    /// `favourite` is tried before the others are even listed.
    pub(super) fn best_of(
        &mut self,
        mut cells: CellSet,
        favourite: usize,
        node: Node,
        (mut alpha, beta): Window,
    ) -> Searched<(usize, i32)> {
        let Node { depth, ply, .. } = node;
        let mut first = cells.contains(favourite).then_some((favourite, 0));
        cells.toggle_if(first.is_some(), favourite);
        let mut moves = self.order.open(cells);
        let (is_principal, is_threatened) = (beta - alpha > 1, self.is_threatened());
        let next_depth = depth - if is_threatened { ANSWER_COST } else { PLY };
        let (mut best, mut best_score) = (NO_MOVE, -WIN);
        let mut in_vain = [0; BLAMED_MOVES];
        for rank in 0.. {
            // While every move so far loses, any other may be the one that holds.
            let may_prune = ply > 0 && best_score > -DECIDED;
            if may_prune && rank >= most_moves(depth) {
                break;
            }
            let next = || {
                self.order
                    .next(&mut moves, self.threats, self.estimator, ply)
            };
            let Some((cell, doubt)) = first.take().or_else(next) else {
                break;
            };
            if may_prune && doubt > most_doubt(depth, is_threatened) {
                break;
            }
            let score = if rank == 0 {
                let expects_cut = !is_principal && !node.expects_cut;
                let next = node.child(next_depth, expects_cut);
                self.score_move(cell, next, (alpha, beta))?
            } else {
                let late_move = LateMove {
                    rank,
                    doubt,
                    is_check: self.threats.summary_in(0).checks.contains(cell),
                    expects_cut: node.expects_cut,
                    is_principal,
                    is_root: ply == 0,
                };
                let next = node.child(next_depth, !node.expects_cut);
                self.score_late_move(cell, next, late_move.reduction(depth), (alpha, beta))?
            };
            best_score = best_score.max(score);
            if score > alpha {
                (alpha, best) = (score, cell);
                if ply == 0 {
                    // Any move that beats the last round's counts, even in a round cut short.
                    *self.best_at_root = cell;
                }
            }
            if alpha >= beta {
                let in_vain = &in_vain[..BLAMED_MOVES.min(rank as usize)];
                self.order.learn(self.threats.mover(), node, cell, in_vain);
                break;
            }
            in_vain[rank as usize % BLAMED_MOVES] = cell as u16;
        }
        self.order.close(&moves);
        Ok((best, best_score))
    }

    pub(super) fn score_move(&mut self, cell: usize, next: Node, window: Window) -> Searched<i32> {
        self.order.descend(next.ply - 1, cell);
        self.threats.make(cell);
        let score = self.score(next, (-window.1, -window.0));
        self.threats.unmake();
        self.estimator.take_back(self.threats);
        score.map(|score| -score)
    }

    /// It need only be shown to be no better, which a narrow window and less depth do cheaply.
    fn score_late_move(
        &mut self,
        cell: usize,
        next: Node,
        reduction: i32,
        (alpha, beta): Window,
    ) -> Searched<i32> {
        let (mut reduced, mut principal) = (next, next);
        (reduced.depth, reduced.expects_cut) = (next.depth - reduction, true);
        principal.expects_cut = false;
        let mut score = self.score_move(cell, reduced, (alpha, alpha + 1))?;
        if score > alpha && reduction > 0 && next.depth > 0 {
            score = self.score_move(cell, next, (alpha, alpha + 1))?;
        }
        if score > alpha && score < beta {
            score = self.score_move(cell, principal, (alpha, beta))?;
        }
        Ok(score)
    }
}
