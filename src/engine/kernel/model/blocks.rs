//! The board in squares of a few cells. A *region* is two by two of those, so regions overlap.
//!
//! Marks that are close together help each other, which no total over the board can show.

use wide::i16x8;

use crate::engine::kernel::grid::{Grid, LONGEST_SIDE};

const BLOCK_SIDE: usize = 4;
/// The length of a row of blocks, with a border of empty ones.
const STRIDE: usize = (LONGEST_SIDE.div_ceil(BLOCK_SIDE) + 2).next_power_of_two();
pub const BLOCK_SLOTS: usize = STRIDE * STRIDE;

#[derive(Clone, Copy)]
pub struct Blocks(pub Grid);

impl Blocks {
    pub fn of_cell(self, cell: usize) -> usize {
        let (column, row) = (cell % self.0.width, cell / self.0.width);
        (1 + row / BLOCK_SIDE) * STRIDE + 1 + column / BLOCK_SIDE
    }

    /// How many regions there are across, and down. Each has at least one cell.
    fn spans(self) -> [usize; 2] {
        [self.0.width, self.0.height].map(|side| side.div_ceil(BLOCK_SIDE) + 1)
    }

    pub fn region_count(self) -> usize {
        self.spans().iter().product()
    }

    /// The four blocks of each region.
    pub fn regions(self) -> impl Iterator<Item = [usize; 4]> {
        let [across, down] = self.spans();
        let starts = (0..down).flat_map(move |row| (0..across).map(move |at| row * STRIDE + at));
        starts.map(|start| [0, 1, STRIDE, STRIDE + 1].map(|step| start + step))
    }

    /// Sums a table of blocks over each region, and passes each sum to `take`. Neighbouring regions
    /// share the work.
    #[inline(always)]
    pub(super) fn sum_regions(self, table: &[i16x8; BLOCK_SLOTS], mut take: impl FnMut(i16x8)) {
        let ([across, down], (rows, _)) = (self.spans(), table.as_chunks::<STRIDE>());
        for (upper, lower) in rows.iter().zip(&rows[1..]).take(down) {
            let mut left = i16x8::ZERO;
            for (&upper, &lower) in upper[1..].iter().zip(&lower[1..]).take(across) {
                take(left + (upper + lower));
                left = upper + lower;
            }
        }
    }
}
