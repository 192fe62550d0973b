//! The first layer: from both players' lines through a free cell to its features.

use std::array;

use wide::i16x8;

use super::weights::{COLUMNS, LINE_LENGTHS, Weights, rows_of_cell_pattern, rows_of_line};
use crate::engine::kernel::bits::filled;
use crate::engine::kernel::threats::{CELL_PATTERN_SLOTS, Perspective, cell_pattern_kinds};

/// The length of a table indexed by line pattern, for the longest line that has a model.
const LINE_SLOTS: usize = 1 << (u8::BITS as usize + LINE_LENGTHS.end - 1);

/// One player's features, and the other's.
pub type Features = [i16x8; 2];

/// What each line pattern and each cell pattern adds to the features of its own player, and of the
/// other.
/// Both tables lie in one block, as WebAssembly has few registers for addresses.
#[derive(Clone, Copy)]
pub struct Embedding(&'static [Features; LINE_SLOTS + CELL_PATTERN_SLOTS]);

impl Embedding {
    pub fn new(weights: Weights) -> Self {
        let mut table = filled([i16x8::ZERO; 2]);
        let (lines, cell_patterns) = table.split_at_mut(LINE_SLOTS);
        for against in 0..1 << weights.in_a_row {
            for along in 0..1 << weights.in_a_row {
                let line = u16::from_le_bytes([against, along]);
                lines[usize::from(line)] = sum(weights, rows_of_line(weights.in_a_row, line));
            }
        }
        for (features, kinds) in cell_patterns.iter_mut().zip(cell_pattern_kinds()) {
            *features = sum(weights, rows_of_cell_pattern(kinds).into_iter());
        }
        Self(Box::leak(table))
    }

    /// A cell's features for player 0, then for player 1. No feature is negative.
    #[inline(always)]
    pub fn features(each: [Self; 2], [first, second]: [Perspective; 2]) -> Features {
        let (first, second) = (each[0].seen_by(first), each[1].seen_by(second));
        [first[0] + second[1], second[0] + first[1]].map(|sum| sum.max(i16x8::ZERO))
    }

    #[inline(always)]
    fn seen_by(self, (line_patterns, cell_pattern): Perspective) -> Features {
        let mut sum = self.0[LINE_SLOTS + cell_pattern % CELL_PATTERN_SLOTS];
        for line in line_patterns {
            let [own, other] = self.0[usize::from(line) % LINE_SLOTS];
            sum = [sum[0] + own, sum[1] + other];
        }
        sum
    }
}

fn sum(weights: Weights, rows: impl Iterator<Item = usize>) -> Features {
    let add = |sum: [i16; COLUMNS], row: usize| {
        array::from_fn(|column| sum[column] + i16::from(weights.rows[row][column]))
    };
    bytemuck::cast(rows.fold([0; COLUMNS], add))
}
