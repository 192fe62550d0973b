//! Which cells are near enough to the marks to be tried, and how much the model likes each.

use crate::engine::kernel::bits::filled;
use crate::engine::kernel::grid::{CELL_SLOTS, Grid};
use crate::engine::kernel::model::weights::{NEARBY, NEARNESS_AT, Weights, nearness};
use crate::engine::kernel::threats::CellSet;

/// Candidate moves lie within this many columns and rows of a mark, or a step further in line with
/// it.
const REACH: usize = 2;
const LINE_REACH: usize = 3;
/// Stands for a move that is not known. No cell is near it.
pub const NO_MOVE: usize = CELL_SLOTS - 1;

/// The candidate cells around each cell of a board, and their policy bonuses.
pub struct CandidateArea {
    within_reach: Box<[CellSet; CELL_SLOTS]>,
    /// The bonus for being near each of the last two moves. It is indexed by a cell's index less
    /// the move's, with 0 in the middle of the table. Near an edge this takes a few far cells for
    /// near ones, which costs less than telling them apart.
    policy: Box<[[i16; 2 * CELL_SLOTS]; 2]>,
}

impl CandidateArea {
    pub fn new(grid: Grid) -> Self {
        let mut all = Self {
            within_reach: filled(CellSet::default()),
            policy: filled([0; 2 * CELL_SLOTS]),
        };
        let models = Weights::of(grid).into_iter().flatten();
        let weights = models.min_by_key(|it| it.number);
        let side = 2 * NEARBY + 1;
        for place in 0..side * side {
            let (column, row) = (place % side, place / side);
            let (across, down) = (column.abs_diff(NEARBY), row.abs_diff(NEARBY));
            let offset = (row * grid.width + column).wrapping_sub(NEARBY * (grid.width + 1));
            if let Some(weights) = weights {
                for (row, policy) in (NEARNESS_AT..).zip(all.policy.iter_mut()) {
                    policy[offset.wrapping_add(CELL_SLOTS)] =
                        weights.at(row, nearness(across, down)).into();
                }
            }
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

    /// The candidates around a cell. The set may hold indices that are off the board.
    pub fn within_reach(&self, cell: usize) -> CellSet {
        self.within_reach[cell % CELL_SLOTS]
    }

    /// Each cell's bonus for being near `recent`, which was played `age` moves before the last
    /// move.
    pub fn policies(&self, recent: usize, age: usize) -> &[i16] {
        &self.policy[age][CELL_SLOTS - recent % CELL_SLOTS..][..CELL_SLOTS]
    }
}
