//! What alpha-beta remembers about a position.

use super::DECIDED;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub score: i32,
    /// The best move found.
    pub cell: usize,
    pub depth: usize,
    pub may_be_higher: bool,
    pub may_be_lower: bool,
}

impl Entry {
    /// The score, if it answers a search to this depth within these bounds.
    pub fn settles(self, depth: usize, (alpha, beta): (i32, i32)) -> Option<i32> {
        let is_enough = (!self.may_be_higher || self.score >= beta)
            && (!self.may_be_lower || self.score <= alpha);
        (self.depth >= depth && is_enough).then_some(self.score)
    }

    /// A win is stored by its distance from this position, which may be met again at another ply.
    pub fn pack(self, ply: i32) -> u64 {
        u64::from(nearer(self.score, ply) as u32)
            | (self.cell as u64) << 32
            | (self.depth as u64) << 44
            | u64::from(self.may_be_higher) << 56
            | u64::from(self.may_be_lower) << 57
    }

    pub fn unpack(word: u64, ply: i32) -> Self {
        Self {
            score: nearer(word as i32, -ply),
            cell: (word >> 32) as usize & 0xfff,
            depth: (word >> 44) as usize & 0xfff,
            may_be_higher: word >> 56 & 1 != 0,
            may_be_lower: word >> 57 & 1 != 0,
        }
    }
}

fn nearer(score: i32, plies: i32) -> i32 {
    if score.abs() > DECIDED {
        score + score.signum() * plies
    } else {
        score
    }
}
