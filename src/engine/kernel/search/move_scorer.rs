//! Alpha-beta for one move of the root at a time, which is what several lines need.

use super::aim::Aim;
use super::alpha_beta::Search;
use super::eval::Evaluator;
use super::node::Node;
use super::order::MoveOrder;
use super::pruning::PLY;
use super::score::Window;
use crate::engine::kernel::budget::{Budget, Searched};
use crate::engine::kernel::threats::Threats;

pub struct MoveScorer {
    pub threats: Threats,
    order: MoveOrder,
    evaluator: Evaluator,
}

impl MoveScorer {
    pub fn new(threats: Threats) -> Self {
        Self {
            order: MoveOrder::new(&threats, 0),
            evaluator: Evaluator::new(&threats, Aim::Advise),
            threats,
        }
    }

    /// The score of a move that does not win at once, searched `depth` moves deep in all.
    pub fn score_of(
        &mut self,
        cell: usize,
        depth: i32,
        window: Window,
        budget: &mut Budget,
    ) -> Searched<i32> {
        let mut search = Search {
            threats: &mut self.threats,
            budget,
            order: &mut self.order,
            evaluator: &mut self.evaluator,
            best_at_root: &mut 0,
            is_proving: false,
        };
        let next = Node {
            depth: (depth - 1) * PLY,
            ply: 1,
            is_cut_node: window.1 - window.0 == 1,
        };
        search.score_move(cell, next, window)
    }
}
