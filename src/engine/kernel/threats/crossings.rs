//! What the four lines through a cell amount to, for every four kinds of shape.

use std::sync::OnceLock;

use crate::engine::kernel::bits::filled;
use crate::engine::kernel::kinds::{CHECK, FORK, FORK_THREAT, KIND_BITS, KINDS, LINE};
use crate::engine::kernel::model::Terms;

/// There are 3,876 ways to choose four kinds.
const NUMBERS: usize = 1 << (u16::BITS - SET_BITS);
const SET_BITS: u32 = 4;

pub const WINS: u16 = 1;
pub const FORKS: u16 = 2;
pub const CHECKS: u16 = 4;
pub const DOUBLES: u16 = 8;

/// Four kinds in any order: their number, and below it the sets of a summary that the cell is in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Crossing(u16);

impl Crossing {
    pub fn sets(self) -> u16 {
        self.0 % (1 << SET_BITS)
    }

    fn number(self) -> usize {
        usize::from(self.0 >> SET_BITS)
    }
}

pub struct Crossings {
    /// By the kinds of the four directions, packed in a word.
    by_kinds: Box<[Crossing; 1 << u16::BITS]>,
    terms: Box<[Terms; NUMBERS]>,
}

impl Crossings {
    pub fn get() -> &'static Self {
        static ALL: OnceLock<Crossings> = OnceLock::new();
        ALL.get_or_init(Self::new)
    }

    pub fn of(&self, kinds: u16) -> Crossing {
        self.by_kinds[usize::from(kinds)]
    }

    pub fn terms(&self, crossing: Crossing) -> &Terms {
        &self.terms[crossing.number()]
    }

    fn new() -> Self {
        let mut all = Self {
            by_kinds: filled(Crossing::default()),
            terms: filled(Terms::default()),
        };
        let mut count = 0;
        for word in 0..all.by_kinds.len() {
            let kinds = [0, 1, 2, 3].map(|place| (word >> (place * KIND_BITS)) % KINDS);
            all.by_kinds[word] = match (0..3).find(|&place| kinds[place] < kinds[place + 1]) {
                // With two kinds swapped into order the word is lower, and so already known.
                Some(place) => {
                    let difference = kinds[place] ^ kinds[place + 1];
                    let swap = (difference | difference << KIND_BITS) << (place * KIND_BITS);
                    all.of((word ^ swap) as u16)
                }
                None => {
                    all.terms[count] = Terms::new(kinds);
                    count += 1;
                    Crossing((count as u16 - 1) << SET_BITS | sets(kinds[0], kinds[1]))
                }
            };
        }
        all
    }
}

fn sets(strongest: usize, second: usize) -> u16 {
    match (strongest, second) {
        (LINE, _) => WINS,
        (FORK, _) | (_, CHECK) => FORKS,
        (CHECK, FORK_THREAT..) => CHECKS | DOUBLES,
        (CHECK, _) => CHECKS,
        (_, FORK_THREAT..) => DOUBLES,
        _ => 0,
    }
}
