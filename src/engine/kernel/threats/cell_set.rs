use std::ops::{BitAndAssign, BitOrAssign};

use super::super::bits::ones;
use super::super::grid::LONGEST_SIDE;

const WORDS: usize = LONGEST_SIDE.pow(2).div_ceil(64);

/// Cells, by index.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet([u64; WORDS]);

impl CellSet {
    pub fn toggle(&mut self, cell: usize) {
        self.0[cell / 64] ^= 1 << (cell % 64);
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn first(&self) -> Option<usize> {
        self.iter().next()
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> {
        let words = self.0.iter().enumerate();
        words.flat_map(|(place, &word)| ones(word).map(move |bit| place * 64 + bit))
    }
}

impl BitAndAssign for CellSet {
    fn bitand_assign(&mut self, other: Self) {
        (0..WORDS).for_each(|place| self.0[place] &= other.0[place]);
    }
}

impl BitOrAssign for CellSet {
    fn bitor_assign(&mut self, other: Self) {
        (0..WORDS).for_each(|place| self.0[place] |= other.0[place]);
    }
}
