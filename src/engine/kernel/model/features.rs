//! Numbers that describe one player's position, each a sum over the free cells.

use std::array;
use std::ops::{Add, Sub};

pub const FEATURES: usize = 4;
const BITS: usize = 16;
/// Added to the word, it makes each number positive, so that none borrows from the next.
const MIDDLES: u64 = 0x8000_8000_8000_8000;

/// The signed numbers share a word, so one addition serves them all without SIMD.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Features(u64);

impl Features {
    pub(super) fn new(numbers: [i32; FEATURES]) -> Self {
        let add = |word: u64, &number: &i32| (word << BITS).wrapping_add_signed(number.into());
        Self(numbers.iter().rev().fold(0, add))
    }

    pub(super) fn numbers(self) -> [i16; FEATURES] {
        let word = self.0.wrapping_add(MIDDLES) ^ MIDDLES;
        array::from_fn(|index| (word >> (index * BITS)) as i16)
    }
}

impl Add for Features {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }
}

impl Sub for Features {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.wrapping_sub(other.0))
    }
}
