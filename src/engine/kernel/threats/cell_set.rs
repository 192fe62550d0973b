use std::ops::{BitAndAssign, BitOrAssign, SubAssign};

use crate::engine::kernel::grid::CELL_SLOTS;

const WORDS: usize = CELL_SLOTS / 64;

/// A set of cell indices, which iterates from the lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet([u64; WORDS]);

impl CellSet {
    pub fn toggle(&mut self, cell: usize) {
        self.toggle_if(true, cell);
    }

    /// Toggles a cell if the condition holds, with no branch to mispredict.
    pub fn toggle_if(&mut self, condition: bool, cell: usize) {
        self.0[cell / 64 % WORDS] ^= u64::from(condition) << (cell % 64);
    }

    pub fn contains(&self, cell: usize) -> bool {
        self.0[cell / 64 % WORDS] >> (cell % 64) & 1 != 0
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

    pub fn iter(&self) -> Cells<'_> {
        Cells {
            set: self,
            place: 0,
            word: self.0[0],
        }
    }
}

pub struct Cells<'a> {
    set: &'a CellSet,
    place: usize,
    /// The bits of the current word that have not been visited.
    word: u64,
}

impl Iterator for Cells<'_> {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        while self.word == 0 {
            self.place += 1;
            self.word = *self.set.0.get(self.place)?;
        }
        let bit = self.word.trailing_zeros() as usize;
        self.word &= self.word - 1;
        Some(self.place * 64 + bit)
    }
}

impl FromIterator<usize> for CellSet {
    /// Each cell must come once.
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.toggle(cell));
        set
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

impl SubAssign for CellSet {
    fn sub_assign(&mut self, other: Self) {
        (0..WORDS).for_each(|place| self.0[place] &= !other.0[place]);
    }
}
