//! Alpha-beta's entry in the transposition table.

use super::score::DECIDED;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableEntry {
    pub score: i32,
    /// The best move found.
    pub cell: usize,
    pub depth: i32,
    pub is_lower_bound: bool,
    pub is_upper_bound: bool,
}

impl TableEntry {
    /// Whether the entry tells on which side of `beta` a search to this depth would end.
    pub fn settles(self, depth: i32, beta: i32) -> bool {
        // A win or a loss holds at any depth.
        if self.score >= beta {
            !self.is_upper_bound && (self.depth >= depth || self.score >= DECIDED)
        } else {
            !self.is_lower_bound && (self.depth >= depth || self.score <= -DECIDED)
        }
    }

    /// The static evaluation, brought within the bound that this entry has shown.
    pub fn corrects(self, static_eval: i32) -> i32 {
        let is_shown = self.score.abs() < DECIDED && self.settles(0, static_eval);
        if is_shown { self.score } else { static_eval }
    }

    /// A win is stored by its distance from this position, which may be met again at another ply.
    pub fn pack(self, ply: usize) -> u64 {
        u64::from(nearer(self.score, ply as i32) as u32)
            | (self.cell as u64) << 32
            | (self.depth as u64) << 44
            | u64::from(self.is_lower_bound) << 60
            | u64::from(self.is_upper_bound) << 61
    }

    pub fn unpack(word: u64, ply: usize) -> Self {
        Self {
            score: nearer(word as i32, -(ply as i32)),
            cell: (word >> 32) as usize & 0xfff,
            depth: (word >> 44) as i32 & 0xffff,
            is_lower_bound: word >> 60 & 1 != 0,
            is_upper_bound: word >> 61 & 1 != 0,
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
