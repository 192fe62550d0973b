//! The order in which alpha-beta tries moves: by the model, and by how each has fared so far.

use super::estimate::policy_by_worth;
use super::node::Node;
use super::selection::{HISTORY_PER_PLY, HISTORY_POLICY, PLY, REPLY_POLICY};
use super::surroundings::{NO_MOVE, Surroundings};
use crate::engine::kernel::bits::filled;
use crate::engine::kernel::grid::CELL_SLOTS;
use crate::engine::kernel::threats::{CellSet, Threats};

/// A cell's history stays within this of 0.
const FULL_HISTORY: i32 = 1024;

/// One position on the way from the root.
#[derive(Clone, Copy)]
struct PathNode {
    /// The cells within reach of its marks.
    near: CellSet,
    /// The move that led to it.
    arrival: usize,
}

pub(super) struct Order {
    surroundings: Surroundings,
    /// By ply.
    path: Box<[PathNode; CELL_SLOTS]>,
    /// By cell and player: it rises when the move refutes, and falls when a later one does.
    histories: Box<[[i16; 2]; CELL_SLOTS]>,
    /// By cell and player: the last reply that refuted the other's move there.
    replies: Box<[[u16; 2]; CELL_SLOTS]>,
    /// The listed moves of every position on the path, each with its policy above its cell.
    listed: Vec<i32>,
    /// Decides among moves of equal policy.
    shuffle: usize,
}

/// The moves of one position that are still to be tried.
pub(super) struct Remaining {
    cells: CellSet,
    /// Where its listed moves begin.
    start: usize,
    /// `None` until they are listed, which a refutation by the table's move saves.
    top_policy: Option<i32>,
}

impl Order {
    pub fn new(threats: &Threats, shuffle: usize) -> Self {
        let surroundings = Surroundings::new(threats.grid());
        let mut root = PathNode {
            near: CellSet::default(),
            arrival: NO_MOVE,
        };
        for cell in 0..threats.grid().cell_count() {
            if threats.owner(cell).is_some() {
                root.near |= surroundings.within_reach(cell);
            }
        }
        Self {
            surroundings,
            path: filled(root),
            histories: filled([0; 2]),
            replies: filled([NO_MOVE as u16; 2]),
            listed: Vec::new(),
            shuffle,
        }
    }

    /// Notes the move that is made at this ply.
    pub fn descend(&mut self, ply: usize, cell: usize) {
        let mut near = self.surroundings.within_reach(cell);
        near |= self.on_path(ply).near;
        let next = &mut self.path[(ply + 1) % CELL_SLOTS];
        (next.near, next.arrival) = (near, cell);
    }

    pub fn near_cells(&self, threats: &Threats, ply: usize) -> CellSet {
        let mut cells = self.on_path(ply).near;
        cells &= *threats.free();
        cells
    }

    pub fn open(&self, cells: CellSet) -> Remaining {
        Remaining {
            cells,
            start: self.listed.len(),
            top_policy: None,
        }
    }

    pub fn close(&mut self, moves: &Remaining) {
        self.listed.truncate(moves.start);
    }

    /// The next move and its *doubt*: how far its policy falls short of the first one's. A search
    /// seldom wants more than a few moves, so they are not sorted.
    pub fn next(
        &mut self,
        moves: &mut Remaining,
        threats: &Threats,
        ply: usize,
    ) -> Option<(usize, i32)> {
        if moves.top_policy.is_none() {
            self.list(moves, threats, ply);
        }
        let (last, rest) = self.listed.get_mut(moves.start..)?.split_last_mut()?;
        let mut best = *last;
        for other in rest {
            (best, *other) = (best.max(*other), best.min(*other));
        }
        self.listed.pop();
        let cell = (best as usize ^ self.shuffle) % CELL_SLOTS;
        let policy = best >> CELL_SLOTS.ilog2();
        let doubt = *moves.top_policy.get_or_insert(policy) - policy;
        Some((cell, doubt))
    }

    /// `refuter` has refuted a position, where the moves `in_vain` did not.
    pub fn learn(&mut self, mover: usize, node: Node, refuter: usize, in_vain: &[u16]) {
        let Node { depth, ply, .. } = node;
        let bonus = (HISTORY_PER_PLY * (depth + PLY).max(0) / PLY).min(FULL_HISTORY / 2);
        let mut reward = |cell: usize, bonus: i32| {
            let history = &mut self.histories[cell % CELL_SLOTS][mover % 2];
            *history += (bonus - i32::from(*history) * bonus.abs() / FULL_HISTORY) as i16;
        };
        reward(refuter, bonus);
        in_vain.iter().for_each(|&cell| reward(cell.into(), -bonus));
        self.replies[self.on_path(ply).arrival % CELL_SLOTS][mover % 2] = refuter as u16;
    }

    fn list(&mut self, moves: &Remaining, threats: &Threats, ply: usize) {
        let (here, mover) = (self.on_path(ply), threats.mover() % 2);
        let recent = [here.arrival, self.on_path(ply.wrapping_sub(1)).arrival];
        let reply = usize::from(self.replies[here.arrival % CELL_SLOTS][mover]);
        for cell in moves.cells.iter() {
            let history = i32::from(self.histories[cell % CELL_SLOTS][mover]);
            let policy = self.surroundings.policy(threats, cell, recent)
                + policy_by_worth(threats, cell)
                + ((history * HISTORY_POLICY) >> FULL_HISTORY.ilog2())
                + if cell == reply { REPLY_POLICY } else { 0 };
            let tie_break = (cell ^ self.shuffle) % CELL_SLOTS;
            self.listed
                .push(policy * CELL_SLOTS as i32 + tie_break as i32);
        }
    }

    fn on_path(&self, ply: usize) -> &PathNode {
        &self.path[ply % CELL_SLOTS]
    }
}
