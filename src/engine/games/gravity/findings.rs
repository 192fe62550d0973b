//! The solver's entries in the transposition table. A position and its result fit one word, so a
//! slot of the table holds two: the newest, and the one that took the most work.

use super::bitboard::Frame;
use crate::engine::kernel::TranspositionTable;

const WORK_BITS: u32 = 4;
const COLUMN_BITS: u32 = 4;
const SCORE_BITS: u32 = 6;
const COLUMN_AT: u32 = WORK_BITS;
const SCORE_AT: u32 = COLUMN_AT + COLUMN_BITS;
const IS_LOWER_BOUND: u64 = 1 << (SCORE_AT + SCORE_BITS);
const KEY_AT: u32 = SCORE_AT + SCORE_BITS + 1;
/// No score is as far from 0 as this.
pub const INFINITE: i32 = 1 << (SCORE_BITS - 1);
/// Stands for a column that is not known.
pub const NO_COLUMN: usize = (1 << COLUMN_BITS) - 1;
/// Keeps a key from looking like the small numbers that other searches store.
const SALT: u64 = 0xbb67_ae85_84ca_a73b;

/// The many positions within this many plies of the horizon share the table's first slots. Those
/// stay in the processor's cache, and the dearer findings in the others are not crowded out.
const NEAR_PLIES: i32 = 16;
const NEAR_SLOTS: u64 = 1 << 15;
/// Mirror images are met only this far from the horizon, where they share an entry.
const MIRROR_PLIES: i32 = 31;

/// What is known of a position's score.
pub struct Finding {
    pub least: i32,
    pub most: i32,
    /// The column of the move that reaches `least`, though it may be the mirror image's.
    pub column: usize,
}

/// Where a position's finding is kept.
#[derive(Clone, Copy)]
pub struct Address {
    hash: u64,
    tag: u64,
}

impl Address {
    #[inline(always)]
    pub fn new(frame: &Frame, key: u64, plies_left: i32) -> Self {
        let key = match plies_left >= MIRROR_PLIES {
            true => key.min(frame.mirrored(key)),
            false => key,
        };
        // The few bits of the key that an entry has no room for choose among neighbouring slots, so
        // no two positions are ever taken for one.
        let (kept, rest) = (key << KEY_AT, key >> (u64::BITS - KEY_AT));
        let slot = (kept >> KEY_AT).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40 ^ rest;
        let is_near = plies_left <= NEAR_PLIES;
        Self {
            hash: (if is_near { slot % NEAR_SLOTS } else { slot }) << 32,
            tag: kept ^ SALT << KEY_AT,
        }
    }

    fn owns(self, entry: u64) -> bool {
        (entry ^ self.tag) >> KEY_AT == 0
    }

    #[inline(always)]
    pub fn recall(self, table: &TranspositionTable) -> Finding {
        let [newest, dearest] = table.words(self.hash);
        let entry = if self.owns(newest) { newest } else { dearest };
        let score = field(entry, SCORE_AT, SCORE_BITS) as i32 - INFINITE;
        let column = field(entry, COLUMN_AT, COLUMN_BITS) as usize;
        let (least, most, column) = match self.owns(entry) {
            true if entry & IS_LOWER_BOUND != 0 => (score, INFINITE, column),
            true => (-INFINITE, score, NO_COLUMN),
            false => (-INFINITE, INFINITE, NO_COLUMN),
        };
        Finding {
            least,
            most,
            column,
        }
    }

    /// Keeps a lower bound with the column that reaches it, or an upper bound with [`NO_COLUMN`].
    #[inline(always)]
    pub fn remember(self, table: &mut TranspositionTable, score: i32, column: usize, nodes: u64) {
        let entry = self.tag
            | (IS_LOWER_BOUND * u64::from(column != NO_COLUMN))
            | ((score + INFINITE) as u64) << SCORE_AT
            | (column as u64) << COLUMN_AT
            | u64::from((nodes >> 2 | 1).ilog2()).min((1 << WORK_BITS) - 1);
        let [newest, dearest] = table.words(self.hash);
        let work = |entry| field(entry, 0, WORK_BITS);
        let is_dropped = work(dearest) > work(newest) || self.owns(newest);
        table.put_words(
            self.hash,
            [entry, if is_dropped { dearest } else { newest }],
        );
    }
}

fn field(entry: u64, at: u32, bits: u32) -> u64 {
    entry >> at & ((1 << bits) - 1)
}
