//! A principal variation search for two players. Scores are from the mover's side.
//!
//! No move is pruned while all moves so far lose. So with `is_proving`, a decided score is proved.

use super::candidate_area::NO_MOVE;
use super::eval::Evaluator;
use super::node::Node;
use super::order::MoveOrder;
use super::pruning::{ANSWER_OVERRUN, MAX_VCF_FOURS, futility_margin, razor_margin};
use super::quick_result::{QuickResult, quick_result};
use super::score::{DECIDED, Window, win_at};
use super::table_entry::TableEntry;
use super::vcf::win_by_vcf;
use crate::engine::kernel::budget::{Budget, Searched};
use crate::engine::kernel::moves::answers_to_forks;
use crate::engine::kernel::threats::Threats;

pub(super) struct Search<'a, 'clock> {
    pub threats: &'a mut Threats,
    pub budget: &'a mut Budget<'clock>,
    pub order: &'a mut MoveOrder,
    pub evaluator: &'a mut Evaluator,
    pub best_at_root: &'a mut usize,
    /// Whether a side that seems lost also tries the cells far from every mark, which proves the
    /// loss.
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
                return self.score_move(cell, node.child(depth, !node.is_cut_node), (alpha, beta));
            }
            QuickResult::Open => {}
        }
        // Mate distance pruning: with no fork to play, the quickest win takes five moves and the
        // quickest loss four.
        let (lowest, highest) = (-win_at(ply + 4), win_at(ply + 5));
        if alpha >= highest || beta <= lowest {
            return Ok(if alpha >= highest { highest } else { lowest });
        }
        if depth + ANSWER_OVERRUN * i32::from(self.is_threatened()) <= 0 {
            let static_eval = self.evaluator.score(self.threats);
            return self.quiescence(static_eval, ply, beta);
        }

        let key = self.threats.key();
        let known = self
            .budget
            .table
            .get(key)
            .map(|w| TableEntry::unpack(w, ply));
        // Nodes on the principal variation take no early cutoff.
        if beta - alpha == 1
            && let Some(score) = self.early_cutoff(node, known, beta)?
        {
            return Ok(score);
        }
        let mut entry = self.expand(node, known, (alpha, beta))?;
        entry.score = entry.score.max(lowest);
        self.budget.table.put(key, entry.pack(ply));
        Ok(entry.score)
    }

    /// Whether the opponent could fork.
    #[inline(always)]
    pub fn is_threatened(&self) -> bool {
        !self.threats.summary_in(1).forks.is_empty()
    }

    /// A cutoff with no move searched: by the transposition table, razoring or reverse futility
    /// pruning.
    #[inline(always)]
    fn early_cutoff(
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
        let static_eval = self.evaluator.score(self.threats);
        let static_eval = known.map_or(static_eval, |entry| entry.corrects(static_eval));
        let lead = static_eval - beta;
        if -lead > razor_margin(depth, self.is_threatened()) {
            return self.quiescence(static_eval, ply, beta).map(Some);
        }
        // Only part of a lead that no search has tested is passed on.
        let is_safe = lead >= futility_margin(depth) && !self.is_threatened();
        Ok(is_safe.then_some(beta + lead * 2 / 3))
    }

    #[inline(always)]
    fn expand(
        &mut self,
        node: Node,
        known: Option<TableEntry>,
        window: Window,
    ) -> Searched<TableEntry> {
        let (alpha, beta) = window;
        let answers = answers_to_forks(self.threats);
        let cells = answers.unwrap_or_else(|| self.order.near_cells(self.threats, node.ply));
        let tt_move = known.map_or(NO_MOVE, |entry| entry.cell);
        let (mut cell, mut score) = self.best_of(cells, tt_move, node, window)?;

        let seems_lost = score <= -DECIDED && score < beta;
        if seems_lost && answers.is_none() && (self.is_proving || cells.is_empty()) {
            let mut far = *self.threats.playable();
            cells.iter().for_each(|cell| far.toggle(cell));
            let best_far = self.best_of(far, NO_MOVE, node, (alpha.max(score), beta))?;
            if best_far.1 > score {
                (cell, score) = best_far;
            }
        }
        Ok(TableEntry {
            score,
            cell: if cell == NO_MOVE { tt_move } else { cell },
            depth: node.depth.max(0),
            is_lower_bound: score >= beta,
            is_upper_bound: score <= alpha,
        })
    }

    /// The quiescence search: returns the static evaluation, unless the mover has a VCF.
    fn quiescence(&mut self, static_eval: i32, ply: usize, beta: i32) -> Searched<i32> {
        if static_eval >= beta {
            return Ok(static_eval);
        }
        let win = win_by_vcf(self.threats, self.budget, ply, None, MAX_VCF_FOURS)?;
        Ok(win.unwrap_or(static_eval))
    }
}
