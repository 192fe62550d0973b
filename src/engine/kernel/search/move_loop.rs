//! Alpha-beta's loop over the moves of one position.

use super::alpha_beta::Search;
use super::candidate_area::NO_MOVE;
use super::node::Node;
use super::pruning::{ANSWER_COST, LateMove, PLY, max_moves, max_policy_gap};
use super::score::{DECIDED, WIN, Window};
use crate::engine::kernel::budget::Searched;
use crate::engine::kernel::threats::CellSet;

/// At a cutoff, up to this many moves that were tried before it lose history.
const MAX_PENALISED_MOVES: usize = 8;

impl Search<'_, '_> {
    /// The best of `cells` and its score. The move is [`NO_MOVE`] if none beats alpha.
    ///
    /// `tt_move` is tried before the other moves are even generated.
    pub(super) fn best_of(
        &mut self,
        mut cells: CellSet,
        tt_move: usize,
        node: Node,
        (mut alpha, beta): Window,
    ) -> Searched<(usize, i32)> {
        let Node { depth, ply, .. } = node;
        let mut first = cells.contains(tt_move).then_some((tt_move, 0));
        cells.toggle_if(first.is_some(), tt_move);
        let mut moves = self.order.open(cells);
        let (is_pv, is_threatened) = (beta - alpha > 1, self.is_threatened());
        let next_depth = depth - if is_threatened { ANSWER_COST } else { PLY };
        let (mut best, mut best_score) = (NO_MOVE, -WIN);
        let mut failed_moves = [0; MAX_PENALISED_MOVES];
        for rank in 0.. {
            // While every move so far loses, any other may be the one that holds.
            let may_prune = ply > 0 && best_score > -DECIDED;
            if may_prune && rank >= max_moves(depth) {
                break;
            }
            let next = || {
                self.order
                    .next(&mut moves, self.threats, self.evaluator, ply)
            };
            let Some((cell, policy_gap)) = first.take().or_else(next) else {
                break;
            };
            if may_prune && policy_gap > max_policy_gap(depth, is_threatened) {
                break;
            }
            let score = if rank == 0 {
                let is_cut_node = !is_pv && !node.is_cut_node;
                let next = node.child(next_depth, is_cut_node);
                self.score_move(cell, next, (alpha, beta))?
            } else {
                let late_move = LateMove {
                    rank,
                    policy_gap,
                    is_four: self.threats.summary_in(0).fours.contains(cell),
                    is_cut_node: node.is_cut_node,
                    is_pv,
                    is_root: ply == 0,
                };
                let next = node.child(next_depth, !node.is_cut_node);
                self.score_late_move(cell, next, late_move.reduction(depth), (alpha, beta))?
            };
            best_score = best_score.max(score);
            if score > alpha {
                (alpha, best) = (score, cell);
                if ply == 0 {
                    // A move that beats the last iteration's best counts, even if this iteration is
                    // cut short.
                    *self.best_at_root = cell;
                }
            }
            if alpha >= beta {
                let failed_moves = &failed_moves[..MAX_PENALISED_MOVES.min(rank as usize)];
                self.order
                    .record_cutoff(self.threats.mover(), node, cell, failed_moves);
                break;
            }
            failed_moves[rank as usize % MAX_PENALISED_MOVES] = cell as u16;
        }
        self.order.close(&moves);
        Ok((best, best_score))
    }

    pub(super) fn score_move(&mut self, cell: usize, next: Node, window: Window) -> Searched<i32> {
        self.order.descend(next.ply - 1, cell);
        self.threats.make(cell);
        let score = self.score(next, (-window.1, -window.0));
        self.threats.unmake();
        self.evaluator.take_back(self.threats);
        score.map(|score| -score)
    }

    /// Searches a move after the first. It need only be shown to be no better, which a null window
    /// and a reduced depth do cheaply.
    fn score_late_move(
        &mut self,
        cell: usize,
        next: Node,
        reduction: i32,
        (alpha, beta): Window,
    ) -> Searched<i32> {
        let (mut reduced, mut pv) = (next, next);
        (reduced.depth, reduced.is_cut_node) = (next.depth - reduction, true);
        pv.is_cut_node = false;
        let mut score = self.score_move(cell, reduced, (alpha, alpha + 1))?;
        if score > alpha && reduction > 0 && next.depth > 0 {
            score = self.score_move(cell, next, (alpha, alpha + 1))?;
        }
        if score > alpha && score < beta {
            score = self.score_move(cell, pv, (alpha, beta))?;
        }
        Ok(score)
    }
}
