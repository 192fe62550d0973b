//! Two players: a principal-variation search of one position. Scores are from the mover's side.
//!
//! No move of a side is pruned while all so far lose. So with `is_proving`, a decided score is proved.

use super::checks::win_by_checks;
use super::estimate::Estimator;
use super::node::Node;
use super::order::Order;
use super::quick_result::{QuickResult, quick_result};
use super::score::{DECIDED, Window, win_at};
use super::selection::{ANSWER_OVERRUN, LEAF_CHECKS, hopeless_lag, safe_lead};
use super::surroundings::NO_MOVE;
use super::table_entry::TableEntry;
use crate::engine::kernel::budget::{Budget, Searched};
use crate::engine::kernel::moves::answers_to_forks;
use crate::engine::kernel::threats::Threats;

pub(super) struct Search<'a, 'clock> {
    pub threats: &'a mut Threats,
    pub budget: &'a mut Budget<'clock>,
    pub order: &'a mut Order,
    pub estimator: &'a mut Estimator,
    pub best_at_root: &'a mut usize,
    /// Whether a side that seems lost also tries the cells far from every mark. Then it is proved lost.
    pub is_proving: bool,
}

impl Search<'_, '_> {
    pub fn score(&mut self, node: Node, (alpha, beta): Window) -> Searched<i32> {
        self.budget.spend_node()?;
        let Node { depth, ply, .. } = node;
        match quick_result(self.threats, ply) {
            QuickResult::Known(score) => return Ok(score),
            // A forced move costs no depth.
            QuickResult::Block(cell) => {
                return self.score_move(cell, node.child(depth, !node.expects_cut), (alpha, beta));
            }
            QuickResult::Open => {}
        }
        // With no fork to hand, the quickest win takes five moves and the quickest loss four.
        let (lowest, highest) = (-win_at(ply + 4), win_at(ply + 5));
        if alpha >= highest || beta <= lowest {
            return Ok(if alpha >= highest { highest } else { lowest });
        }
        if depth + ANSWER_OVERRUN * i32::from(self.is_threatened()) <= 0 {
            let estimate = self.estimator.score(self.threats);
            return self.leaf(estimate, ply, beta);
        }

        let key = self.threats.key();
        let known = self
            .budget
            .table
            .get(key)
            .map(|w| TableEntry::unpack(w, ply));
        // The principal line takes no short cuts.
        if beta - alpha == 1
            && let Some(score) = self.short_cut(node, known, beta)?
        {
            return Ok(score);
        }
        let mut entry = self.expand(node, known, (alpha, beta))?;
        entry.score = entry.score.max(lowest);
        self.budget.table.put(key, entry.pack(ply));
        Ok(entry.score)
    }

    /// Whether the opponent could fork.
    pub fn is_threatened(&self) -> bool {
        !self.threats.summary_in(1).forks.is_empty()
    }

    /// A score that is plainly on one side of `beta`, with no move searched.
    fn short_cut(
        &mut self,
        node: Node,
        known: Option<TableEntry>,
        beta: i32,
    ) -> Searched<Option<i32>> {
        let Node { depth, ply, .. } = node;
        if let Some(entry) = known.filter(|entry| entry.settles(depth, beta)) {
            return Ok(Some(entry.score));
        }
        if beta.abs() >= DECIDED {
            return Ok(None);
        }
        let estimate = self.estimator.score(self.threats);
        let estimate = known.map_or(estimate, |entry| entry.corrects(estimate));
        let lead = estimate - beta;
        if -lead > hopeless_lag(depth, self.is_threatened()) {
            return self.leaf(estimate, ply, beta).map(Some);
        }
        // Only part of a lead that no search has tested is passed on.
        let is_safe = lead >= safe_lead(depth) && !self.is_threatened();
        Ok(is_safe.then_some(beta + lead * 2 / 3))
    }

    /// Searches the moves.
    fn expand(
        &mut self,
        node: Node,
        known: Option<TableEntry>,
        window: Window,
    ) -> Searched<TableEntry> {
        let (alpha, beta) = window;
        let answers = answers_to_forks(self.threats);
        let cells = answers.unwrap_or_else(|| self.order.near_cells(self.threats, node.ply));
        let favourite = known.map_or(NO_MOVE, |entry| entry.cell);
        let (mut cell, mut score) = self.best_of(cells, favourite, node, window)?;

        let seems_lost = score <= -DECIDED && score < beta;
        if seems_lost && answers.is_none() && (self.is_proving || cells.is_empty()) {
            let mut far = *self.threats.free();
            cells.iter().for_each(|cell| far.toggle(cell));
            let best_far = self.best_of(far, NO_MOVE, node, (alpha.max(score), beta))?;
            if best_far.1 > score {
                (cell, score) = best_far;
            }
        }
        Ok(TableEntry {
            score,
            cell: if cell == NO_MOVE { favourite } else { cell },
            depth: node.depth.max(0),
            may_be_higher: score >= beta,
            may_be_lower: score <= alpha,
        })
    }

    /// Where the depth has run out: the estimate, unless checks win.
    fn leaf(&mut self, estimate: i32, ply: usize, beta: i32) -> Searched<i32> {
        if estimate >= beta {
            return Ok(estimate);
        }
        let win = win_by_checks(self.threats, self.budget, ply, None, LEAF_CHECKS)?;
        Ok(win.unwrap_or(estimate))
    }
}
