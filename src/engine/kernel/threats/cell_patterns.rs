//! Cell patterns: what the four lines through a cell amount to, for every four kinds of shape.

use std::sync::OnceLock;

use crate::engine::kernel::bits::filled;
use crate::engine::kernel::kinds::{FORK, FORK_THREAT, FOUR, KIND_BITS, KINDS, LINE};

/// The length of a table of cell patterns. There are 3,876 ways to choose four kinds.
pub const CELL_PATTERN_SLOTS: usize = 1 << (u16::BITS - SET_BITS);
const SET_BITS: u32 = 4;

pub const WINS: u8 = 1;
pub const FORKS: u8 = 2;
pub const FOURS: u8 = 4;
pub const DOUBLES: u8 = 8;

/// A cell's four kinds, in any order. It holds their number, and in the bits below that the sets of
/// a summary that the cell is in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellPattern(u16);

impl CellPattern {
    pub fn sets(self) -> u8 {
        self.0 as u8 % (1 << SET_BITS)
    }

    /// The pattern's index in [`cell_pattern_kinds`].
    pub fn number(self) -> usize {
        usize::from(self.0 >> SET_BITS)
    }
}

/// Every combination of four kinds, each with its strongest kind first.
pub fn cell_pattern_kinds() -> impl Iterator<Item = [usize; 4]> {
    let all = (0..1 << u16::BITS).map(unpacked);
    all.filter(|kinds| kinds.is_sorted_by(|a, b| a >= b))
}

/// The cell patterns, indexed by the kinds of the four directions packed in a word.
pub struct CellPatterns(Box<[CellPattern; 1 << u16::BITS]>);

impl CellPatterns {
    pub fn get() -> &'static Self {
        static ALL: OnceLock<CellPatterns> = OnceLock::new();
        ALL.get_or_init(Self::new)
    }

    pub fn of(&self, kinds: u16) -> CellPattern {
        self.0[usize::from(kinds)]
    }

    fn new() -> Self {
        let (mut all, mut count) = (Self(filled(CellPattern::default())), 0);
        for word in 0..all.0.len() {
            let kinds = unpacked(word);
            all.0[word] = match (0..3).find(|&place| kinds[place] < kinds[place + 1]) {
                // With two kinds swapped into order the word is lower, and so already known.
                Some(place) => {
                    let difference = kinds[place] ^ kinds[place + 1];
                    let swap = (difference | difference << KIND_BITS) << (place * KIND_BITS);
                    all.of((word ^ swap) as u16)
                }
                None => {
                    count += 1;
                    CellPattern((count - 1) << SET_BITS | u16::from(sets(kinds[0], kinds[1])))
                }
            };
        }
        all
    }
}

pub fn unpacked(word: usize) -> [usize; 4] {
    [0, 1, 2, 3].map(|place| (word >> (place * KIND_BITS)) % KINDS)
}

fn sets(strongest: usize, second: usize) -> u8 {
    match (strongest, second) {
        (LINE, _) => WINS,
        (FORK, _) | (_, FOUR) => FORKS,
        (FOUR, FORK_THREAT..) => FOURS | DOUBLES,
        (FOUR, _) => FOURS,
        (_, FORK_THREAT..) => DOUBLES,
        _ => 0,
    }
}
