//! Helpers for words that are used as sets and as hashes.

use std::iter;

/// The index of each set bit, lowest first.
pub fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let place = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(place)
    })
}

/// Like [`ones`], but with a known length, so that a vector which collects it allocates only once.
pub fn counted_ones(mut word: u64) -> impl Iterator<Item = usize> {
    (0..word.count_ones()).map(move |_| {
        let place = word.trailing_zeros() as usize;
        word &= word - 1;
        place
    })
}

pub fn has_several(word: u64) -> bool {
    word & word.wrapping_sub(1) != 0
}

/// Mixes a number's bits, so that sums of the results can serve as a hash of a set.
pub fn mix(mut word: u64) -> u64 {
    for multiplier in [0x9e37_79b9_7f4a_7c15, 0xbf58_476d_1ce4_e5b9] {
        word = (word ^ (word >> 32)).wrapping_mul(multiplier);
    }
    word ^ (word >> 32)
}

/// A table on the heap. With its length in its type, a masked index needs no bounds check.
pub fn filled<T: Clone, const LENGTH: usize>(value: T) -> Box<[T; LENGTH]> {
    let table = vec![value; LENGTH].try_into().ok();
    table.unwrap_or_else(|| unreachable!())
}
