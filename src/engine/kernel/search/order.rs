//! Move ordering for alpha-beta: by the model's policy, the history heuristic and counter moves.

use wide::{CmpLt, i32x4};

use super::candidate_area::{CandidateArea, NO_MOVE};
use super::eval::Evaluator;
use super::node::Node;
use super::pruning::{COUNTER_MOVE_POLICY, HISTORY_PER_PLY, HISTORY_POLICY, PLY};
use crate::engine::kernel::bits::filled;
use crate::engine::kernel::grid::CELL_SLOTS;
use crate::engine::kernel::threats::{CellSet, Threats};

/// A cell's history stays within this of 0.
const FULL_HISTORY: i32 = 1024;
/// An offset that is far below any policy.
const LEAST_POLICY: i32 = -(1 << 20);

/// One position on the way from the root.
#[derive(Clone, Copy)]
struct PathNode {
    /// The cells within reach of the position's marks.
    near: CellSet,
    /// The move that led to the position.
    last_move: usize,
}

pub(super) struct MoveOrder {
    candidate_area: CandidateArea,
    /// The current path, indexed by ply.
    path: Box<[PathNode; CELL_SLOTS]>,
    /// The history of each player's move on each cell. It rises when the move causes a cutoff, and
    /// falls when a later move does.
    histories: Box<[[i16; CELL_SLOTS]; 2]>,
    /// For each cell and player, the last reply that refuted the opponent's move on that cell.
    counter_moves: Box<[[u16; 2]; CELL_SLOTS]>,
    /// What each cell gets on top of the evaluator's policy, in the position that is being listed.
    bonuses: Box<[i16; CELL_SLOTS]>,
    /// The listed moves of every position on the path. Each has its policy, raised to be positive,
    /// in the bits above its cell. Each position's moves are padded with zeros to whole vectors.
    /// The list never shrinks, as filling it again would be a slow call in WebAssembly.
    listed: Vec<[i32; 4]>,
    /// How many vectors of `listed` are in use.
    in_use: usize,
    /// Breaks ties among moves of equal policy.
    shuffle: usize,
}

/// The moves of one position that are still to be tried.
pub(super) struct Remaining {
    cells: CellSet,
    /// The index in `listed` at which the position's moves begin.
    start: usize,
    /// The best move's policy. It is `None` until the moves are listed, which a cutoff by the
    /// table's move avoids.
    top_policy: Option<i32>,
    /// The move that was last handed out, as it is listed.
    last: i32,
}

impl MoveOrder {
    pub fn new(threats: &Threats, shuffle: usize) -> Self {
        let candidate_area = CandidateArea::new(threats.grid());
        let mut root = PathNode {
            near: CellSet::default(),
            last_move: NO_MOVE,
        };
        for cell in 0..threats.grid().cell_count() {
            if threats.owner(cell).is_some() {
                root.near |= candidate_area.within_reach(cell);
            }
        }
        Self {
            candidate_area,
            path: filled(root),
            histories: filled([0; CELL_SLOTS]),
            bonuses: filled(0),
            counter_moves: filled([NO_MOVE as u16; 2]),
            listed: Vec::new(),
            in_use: 0,
            shuffle,
        }
    }

    /// Notes the move that is made at this ply.
    pub fn descend(&mut self, ply: usize, cell: usize) {
        let mut near = self.candidate_area.within_reach(cell);
        near |= self.on_path(ply).near;
        let next = &mut self.path[(ply + 1) % CELL_SLOTS];
        (next.near, next.last_move) = (near, cell);
    }

    pub fn near_cells(&self, threats: &Threats, ply: usize) -> CellSet {
        let mut cells = self.on_path(ply).near;
        cells &= *threats.playable();
        cells
    }

    pub fn open(&self, cells: CellSet) -> Remaining {
        Remaining {
            cells,
            start: self.in_use,
            top_policy: None,
            last: i32::MAX,
        }
    }

    pub fn close(&mut self, moves: &Remaining) {
        self.in_use = moves.start;
    }

    /// The next move and its *policy gap*: how far its policy falls short of the first move's. A
    /// search seldom wants more than a few moves, so they are not sorted.
    pub fn next(
        &mut self,
        moves: &mut Remaining,
        threats: &Threats,
        evaluator: &mut Evaluator,
        ply: usize,
    ) -> Option<(usize, i32)> {
        if moves.top_policy.is_none() {
            self.list(moves, threats, evaluator, ply);
        }
        let (last, mut greatest) = (i32x4::splat(moves.last), i32x4::ZERO);
        for &four in &self.listed[moves.start..self.in_use] {
            greatest = greatest.max(i32x4::new(four) & i32x4::new(four).cmp_lt(last));
        }
        let best = Some(greatest.reduce_max()).filter(|&best| best > 0)?;
        moves.last = best;
        let cell = (best as usize ^ self.shuffle) % CELL_SLOTS;
        let policy = best >> CELL_SLOTS.ilog2();
        let policy_gap = *moves.top_policy.get_or_insert(policy) - policy;
        Some((cell, policy_gap))
    }

    /// Updates the histories and the counter move after `cutoff_move` has refuted a position, where
    /// `failed_moves` did not.
    pub fn record_cutoff(
        &mut self,
        mover: usize,
        node: Node,
        cutoff_move: usize,
        failed_moves: &[u16],
    ) {
        let Node { depth, ply, .. } = node;
        let bonus = (HISTORY_PER_PLY * (depth + PLY).max(0) / PLY).min(FULL_HISTORY / 2);
        let mut reward = |cell: usize, bonus: i32| {
            let history = &mut self.histories[mover % 2][cell % CELL_SLOTS];
            *history += (bonus - i32::from(*history) * bonus.abs() / FULL_HISTORY) as i16;
        };
        reward(cutoff_move, bonus);
        failed_moves
            .iter()
            .for_each(|&cell| reward(cell.into(), -bonus));
        self.counter_moves[self.on_path(ply).last_move % CELL_SLOTS][mover % 2] =
            cutoff_move as u16;
    }

    #[inline(never)]
    fn list(
        &mut self,
        moves: &Remaining,
        threats: &Threats,
        evaluator: &mut Evaluator,
        ply: usize,
    ) {
        let (last_move, mover) = (self.on_path(ply).last_move, threats.mover() % 2);
        let near_last = self.candidate_area.policies(last_move, 0);
        let near_own = self
            .candidate_area
            .policies(self.on_path(ply.wrapping_sub(1)).last_move, 1);
        // With vector instructions, doing every cell is cheaper than doing the listed ones one by
        // one.
        let bonuses = self.bonuses[..threats.grid().cell_count().next_multiple_of(16)].iter_mut();
        let parts = self.histories[mover].iter().zip(near_last).zip(near_own);
        for (bonus, ((history, near_last), near_own)) in bonuses.zip(parts) {
            // The shift takes two steps, to stay within 16 bits.
            let earned = ((history >> 2) * HISTORY_POLICY) >> (FULL_HISTORY.ilog2() - 2);
            *bonus = earned + near_last + near_own;
        }
        let counter_move = usize::from(self.counter_moves[last_move % CELL_SLOTS][mover]);
        if let Some(bonus) = self.bonuses[..threats.grid().cell_count()].get_mut(counter_move) {
            *bonus += COUNTER_MOVE_POLICY;
        }

        self.in_use = moves.start + moves.cells.len().div_ceil(4);
        self.listed
            .resize(self.listed.len().max(self.in_use), [0; 4]);
        let listed = &mut self.listed[moves.start..self.in_use];
        if let Some(last) = listed.last_mut() {
            *last = [0; 4];
        }
        let (mut places, bonuses, shuffle) = (
            listed.as_flattened_mut().iter_mut(),
            &*self.bonuses,
            self.shuffle,
        );
        evaluator.rate(threats, &moves.cells, |cell, policy| {
            let policy = policy + i32::from(bonuses[cell % CELL_SLOTS]) - LEAST_POLICY;
            if let Some(place) = places.next() {
                *place = policy * CELL_SLOTS as i32 + ((cell ^ shuffle) % CELL_SLOTS) as i32;
            }
        });
    }

    fn on_path(&self, ply: usize) -> &PathNode {
        &self.path[ply % CELL_SLOTS]
    }
}
