//! The solver's entries in the transposition table. A position and its result fit one word, so a
//! slot of the table holds two: the newest, and the one that took the most work.

use super::bitboard::MAX_BITS;
use crate::engine::kernel::Budget;
use crate::engine::kernel::bits::mix;

const FINDING_BITS: usize = 64 - MAX_BITS;
/// Keeps a key from looking like the small numbers that other searches store.
const SALT: u64 = 0xbb67_ae85_84ca_a73b << FINDING_BITS;
const SUCCEEDED: u64 = 1;
const FOR_WIN: u64 = 2;
/// The bits that hold the logarithm of the nodes spent, above the two flags.
const WORK: u64 = 0x1f << 2;

pub fn recall(budget: &Budget, key: u64, needs_win: bool) -> Option<bool> {
    budget.table.words(mix(key)).into_iter().find_map(|entry| {
        let (was_for_win, succeeded) = (entry & FOR_WIN != 0, entry & SUCCEEDED != 0);
        // A win is also a draw or better, and what is less than a draw is no win.
        let answers = was_for_win == needs_win || was_for_win == succeeded;
        ((entry ^ SALT) >> FINDING_BITS == key && answers).then_some(succeeded)
    })
}

pub fn remember(budget: &mut Budget, key: u64, needs_win: bool, succeeds: bool, nodes: u64) {
    let work = u64::from((nodes | 1).ilog2()) << WORK.trailing_zeros() & WORK;
    let finding = work | (FOR_WIN * u64::from(needs_win)) | (SUCCEEDED * u64::from(succeeds));
    let [newest, dearest] = budget.table.words(mix(key));
    let kept = if dearest & WORK > newest & WORK {
        dearest
    } else {
        newest
    };
    budget
        .table
        .put_words(mix(key), [(key << FINDING_BITS | finding) ^ SALT, kept]);
}
