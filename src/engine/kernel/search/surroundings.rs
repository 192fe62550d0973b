//! Which cells are near enough to the marks to be tried, and how much the model likes each.

use crate::engine::kernel::bits::filled;
use crate::engine::kernel::grid::{CELL_SLOTS, Grid};
use crate::engine::kernel::kinds::KINDS;
use crate::engine::kernel::model::{CONTEST_AT, NEARBY, NEARNESS_AT, nearness, weight};
use crate::engine::kernel::threats::{CellSet, Threats};

/// Moves are looked for within so many columns and rows of a mark, and a step further in line.
const REACH: usize = 2;
const LINE_REACH: usize = 3;
/// Stands for a move that is not known. No cell is near it.
pub const NO_MOVE: usize = CELL_SLOTS - 1;

/// What lies around each cell of a board.
pub struct Surroundings {
    within_reach: Box<[CellSet; CELL_SLOTS]>,
    /// For the last two moves, by a cell's index less the move's. Near an edge this takes a few
    /// far cells for near ones, which costs less than to tell them apart.
    policy: Box<[[i8; 2]; 2 * CELL_SLOTS]>,
}

impl Surroundings {
    pub fn new(grid: Grid) -> Self {
        let mut all = Self {
            within_reach: filled(CellSet::default()),
            policy: filled([0; 2]),
        };
        let side = 2 * NEARBY + 1;
        for place in 0..side * side {
            let (column, row) = (place % side, place / side);
            let (across, down) = (column.abs_diff(NEARBY), row.abs_diff(NEARBY));
            let offset = (row * grid.width + column).wrapping_sub(NEARBY * (grid.width + 1));
            all.policy[offset % (2 * CELL_SLOTS)] =
                NEARNESS_AT.map(|start| weight(start + nearness(across, down)) as i8);
            let is_in_line = across == down || across.min(down) == 0;
            if across.max(down) > if is_in_line { LINE_REACH } else { REACH } {
                continue;
            }
            for cell in 0..grid.cell_count() {
                let is_inside = (cell % grid.width + column).wrapping_sub(NEARBY) < grid.width;
                all.within_reach[cell % CELL_SLOTS].toggle_if(is_inside, cell.wrapping_add(offset));
            }
        }
        all
    }

    /// It may hold numbers that are no cell's.
    pub fn within_reach(&self, cell: usize) -> CellSet {
        self.within_reach[cell % CELL_SLOTS]
    }

    /// How much the model likes a move, after these last two, the latest first.
    pub fn policy(&self, threats: &Threats, cell: usize, recent: [usize; 2]) -> i32 {
        let near = |age: usize| self.policy[cell.wrapping_sub(recent[age]) % (2 * CELL_SLOTS)][age];
        let [own, other] = [0, 1].map(|turns| threats.terms(cell, threats.mover() ^ turns));
        let contest = usize::from(own.strongest) * KINDS + usize::from(other.strongest);
        i32::from(own.attack + other.defence)
            + weight(CONTEST_AT + contest % (KINDS * KINDS))
            + i32::from(near(0))
            + i32::from(near(1))
    }
}
