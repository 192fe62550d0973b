//! Numbers that describe one player's position, each a sum over the free cells.

use std::array;
use std::ops::{Add, Sub};

pub const FEATURES: usize = 8;
const BITS: usize = 16;
const PER_WORD: usize = 4;
/// Added to a word, it makes each number positive, so that none borrows from the next.
const MIDDLES: u64 = 0x8000_8000_8000_8000;

/// Four signed numbers share a word, so one addition serves four without SIMD.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Features([u64; FEATURES / PER_WORD]);

impl Features {
    pub(super) fn new(numbers: [i32; FEATURES]) -> Self {
        let mut words = [0u64; FEATURES / PER_WORD];
        for (index, number) in numbers.into_iter().enumerate() {
            let word = &mut words[index / PER_WORD];
            *word = word.wrapping_add((number as u64) << (index % PER_WORD * BITS));
        }
        Self(words)
    }

    pub(super) fn numbers(self) -> [i16; FEATURES] {
        let words = self.0.map(|word| word.wrapping_add(MIDDLES) ^ MIDDLES);
        array::from_fn(|index| (words[index / PER_WORD] >> (index % PER_WORD * BITS)) as i16)
    }
}

impl Add for Features {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(array::from_fn(|at| self.0[at].wrapping_add(other.0[at])))
    }
}

impl Sub for Features {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|at| self.0[at].wrapping_sub(other.0[at])))
    }
}
