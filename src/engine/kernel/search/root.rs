//! Iterative deepening with aspiration windows, for two players.

use super::aim::Aim;
use super::alpha_beta::Search;
use super::aspiration::exact_score;
use super::endgame::{self, ENDGAME_CELLS};
use super::eval::Evaluator;
use super::node::Node;
use super::order::MoveOrder;
use super::pruning::{ASPIRATION_DEPTH, ASPIRATION_MARGIN, PLY};
use super::score::{DECIDED, DRAW, WIN, win_at};
use crate::engine::kernel::budget::{Budget, Searched};
use crate::engine::kernel::moves::Moves;
use crate::engine::kernel::threats::{CellSet, Threats};

/// A game that looks decided gets this many iterations, to find a quicker win or a longer defence.
const DECIDED_ROUNDS: i32 = 6;
/// The first iteration sees any win that is quicker than this.
const PLAIN_WIN_MOVES: usize = 5;
/// With its reductions, a search needs about this much depth for each free cell to see to the end.
const DEPTH_PER_CELL: i32 = 2;

/// A search that can be stopped, and taken up again at the depth that it had reached.
pub struct RootSearch {
    cells: CellSet,
    order: MoveOrder,
    evaluator: Evaluator,
    aim: Aim,
    /// How many more iterations may end in a decided score.
    rounds_left: i32,
    /// The best move so far.
    pub best: usize,
    /// The last depth that was completed, in moves.
    pub depth: i32,
    /// The score of the last completed iteration.
    pub score: i32,
}

impl RootSearch {
    /// Chooses among `moves`, none of which wins at once. `None` if there are none.
    pub fn new(threats: &mut Threats, mut moves: Moves, aim: Aim) -> Option<Self> {
        let (mut best, mut score) = (moves.clone().next()?, DRAW);
        let mut rounds_left = if aim == Aim::Solve { 1 } else { DECIDED_ROUNDS };
        if aim != Aim::Advise {
            moves.level();
        }
        if threats.free_count() <= ENDGAME_CELLS {
            (best, score) = endgame::best_of(threats, moves.clone(), 0, (-WIN, WIN));
            rounds_left = 0;
        }
        let (mut cells, mut shuffle) = (CellSet::default(), 0usize);
        for cell in moves {
            cells.toggle(cell);
            shuffle = shuffle.wrapping_mul(31).wrapping_add(cell);
        }
        Some(Self {
            cells,
            order: MoveOrder::new(threats, shuffle),
            evaluator: Evaluator::new(threats, aim),
            aim,
            rounds_left,
            best,
            depth: 0,
            score,
        })
    }

    /// Whether the position was searched to the end at once, and is drawn.
    pub fn is_drawn_endgame(&self) -> bool {
        self.depth == 0 && self.rounds_left == 0 && self.score == DRAW
    }

    /// Searches on until the budget stops it, or more depth could change nothing.
    pub fn advance(&mut self, threats: &mut Threats, budget: &mut Budget) -> Searched<()> {
        self.advance_with(threats, budget, &|_, _, _| {})
    }

    /// Advances, and calls `on_depth` after each iteration.
    pub fn advance_with(
        &mut self,
        threats: &mut Threats,
        budget: &mut Budget,
        on_depth: &dyn Fn(&Self, &mut Threats, &Budget),
    ) -> Searched<()> {
        while self.rounds_left > 0 && self.depth < DEPTH_PER_CELL * threats.free_count() as i32 {
            self.deepen(threats, budget)?;
            on_depth(self, threats, budget);
        }
        Ok(())
    }

    /// Searches one iteration deeper.
    pub fn deepen(&mut self, threats: &mut Threats, budget: &mut Budget) -> Searched<()> {
        let mut search = Search {
            threats,
            budget,
            order: &mut self.order,
            evaluator: &mut self.evaluator,
            best_at_root: &mut self.best,
            is_proving: self.aim == Aim::Solve,
        };
        let root = Node {
            depth: (self.depth + 1) * PLY,
            ply: 0,
            is_cut_node: false,
        };
        let guess = (root.depth >= ASPIRATION_DEPTH).then_some(self.score);
        self.score = exact_score(guess, ASPIRATION_MARGIN, |window| {
            let tt_move = *search.best_at_root;
            Ok(search.best_of(self.cells, tt_move, root, window)?.1)
        })?;
        self.depth += 1;
        if self.score >= win_at(PLAIN_WIN_MOVES) {
            self.rounds_left = 0;
        } else if self.score.abs() >= DECIDED {
            self.rounds_left -= 1;
        }
        Ok(())
    }
}
