//! The order in which alpha-beta tries moves: by the model, and by how each has fared so far.

use super::super::bits::filled;
use super::super::grid::CELL_SLOTS;
use super::super::threats::{CellSet, Threats};
use super::alpha_beta::Node;
use super::estimate::appeal_by_worth;
use super::selection::{PLY, RECORD_APPEAL, RECORD_PER_PLY, REPLY_APPEAL};
use super::surroundings::{NO_MOVE, Surroundings};

/// A cell's record stays within this of 0.
const FULL_RECORD: i32 = 1024;

/// One position on the way from the root.
#[derive(Clone, Copy)]
struct Step {
    /// The cells within reach of its marks.
    near: CellSet,
    /// The move that led to it.
    arrival: usize,
}

pub(super) struct Order {
    surroundings: Surroundings,
    /// By ply.
    path: Box<[Step; CELL_SLOTS]>,
    /// By cell and player: it rises when the move refutes, and falls when a later one does.
    records: Box<[[i16; 2]; CELL_SLOTS]>,
    /// By cell and player: the last reply that refuted the other's move there.
    replies: Box<[[u16; 2]; CELL_SLOTS]>,
    /// The listed moves of every position on the path, each with its appeal above its cell.
    listed: Vec<i32>,
    /// Decides among moves of equal appeal.
    shuffle: usize,
}

/// The moves of one position that are still to be tried.
pub(super) struct Remaining {
    cells: CellSet,
    /// Where its listed moves begin.
    start: usize,
    /// `None` until they are listed, which a refutation by the table's move saves.
    top_appeal: Option<i32>,
}

impl Order {
    pub fn new(threats: &Threats, shuffle: usize) -> Self {
        let surroundings = Surroundings::new(threats.grid());
        let mut root = Step {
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
            records: filled([0; 2]),
            replies: filled([NO_MOVE as u16; 2]),
            listed: Vec::new(),
            shuffle,
        }
    }

    /// Notes the move that is made at this ply.
    pub fn descend(&mut self, ply: usize, cell: usize) {
        let mut near = self.surroundings.within_reach(cell);
        near |= self.step(ply).near;
        let next = &mut self.path[(ply + 1) % CELL_SLOTS];
        (next.near, next.arrival) = (near, cell);
    }

    pub fn near_cells(&self, threats: &Threats, ply: usize) -> CellSet {
        let mut cells = self.step(ply).near;
        cells &= *threats.free();
        cells
    }

    pub fn open(&self, cells: CellSet) -> Remaining {
        Remaining {
            cells,
            start: self.listed.len(),
            top_appeal: None,
        }
    }

    pub fn close(&mut self, moves: &Remaining) {
        self.listed.truncate(moves.start);
    }

    /// The next move and its *doubt*: how far its appeal falls short of the first one's. A search
    /// seldom wants more than a few moves, so they are not sorted.
    pub fn next(
        &mut self,
        moves: &mut Remaining,
        threats: &Threats,
        ply: usize,
    ) -> Option<(usize, i32)> {
        if moves.top_appeal.is_none() {
            self.list(moves, threats, ply);
        }
        let (last, rest) = self.listed.get_mut(moves.start..)?.split_last_mut()?;
        let mut best = *last;
        for other in rest {
            (best, *other) = (best.max(*other), best.min(*other));
        }
        self.listed.pop();
        let cell = (best as usize ^ self.shuffle) % CELL_SLOTS;
        let appeal = best >> CELL_SLOTS.ilog2();
        let doubt = *moves.top_appeal.get_or_insert(appeal) - appeal;
        Some((cell, doubt))
    }

    /// `refuter` has refuted a position, where the moves `in_vain` did not.
    pub fn learn(&mut self, mover: usize, node: Node, refuter: usize, in_vain: &[u16]) {
        let Node { depth, ply, .. } = node;
        let bonus = (RECORD_PER_PLY * (depth + PLY).max(0) / PLY).min(FULL_RECORD / 2);
        let mut reward = |cell: usize, bonus: i32| {
            let record = &mut self.records[cell % CELL_SLOTS][mover % 2];
            *record += (bonus - i32::from(*record) * bonus.abs() / FULL_RECORD) as i16;
        };
        reward(refuter, bonus);
        in_vain.iter().for_each(|&cell| reward(cell.into(), -bonus));
        self.replies[self.step(ply).arrival % CELL_SLOTS][mover % 2] = refuter as u16;
    }

    fn list(&mut self, moves: &Remaining, threats: &Threats, ply: usize) {
        let (step, mover) = (self.step(ply), threats.mover() % 2);
        let recent = [step.arrival, self.step(ply.wrapping_sub(1)).arrival];
        let reply = usize::from(self.replies[step.arrival % CELL_SLOTS][mover]);
        for cell in moves.cells.iter() {
            let record = i32::from(self.records[cell % CELL_SLOTS][mover]);
            let appeal = self.surroundings.appeal(threats, cell, recent)
                + appeal_by_worth(threats, cell)
                + ((record * RECORD_APPEAL) >> FULL_RECORD.ilog2())
                + if cell == reply { REPLY_APPEAL } else { 0 };
            let tie_break = (cell ^ self.shuffle) % CELL_SLOTS;
            self.listed
                .push(appeal * CELL_SLOTS as i32 + tie_break as i32);
        }
    }

    fn step(&self, ply: usize) -> &Step {
        &self.path[ply % CELL_SLOTS]
    }
}
