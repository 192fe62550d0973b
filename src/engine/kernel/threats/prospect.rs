//! What a mark on a free cell would bring its player.

use std::ops::{Add, Sub};

/// The strongest thing that a mark would do. A winning cell is one that would complete a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tactic {
    None,
    /// One more mark in the same line would fork.
    ForkThreat,
    /// It leaves one winning cell, which must be blocked.
    Four,
    TwoForkThreats,
    FourAndForkThreat,
    /// It leaves two winning cells or more.
    Fork,
    Win,
}

/// Four counts packed in one word, so that the prospects of a cell's four directions simply add up.
/// Lines through a cell share no other cell, so no winning cell is counted twice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Prospect(u32);

const FORK_THREATS: u32 = 16;
const WINNING_CELLS: u32 = 20;
const WINS: u32 = 24;

impl Prospect {
    pub(super) fn new(promise: u16, is_fork_threat: bool, winning_cells: u8, wins: bool) -> Self {
        Self(
            u32::from(promise)
                | u32::from(is_fork_threat) << FORK_THREATS
                | u32::from(winning_cells) << WINNING_CELLS
                | u32::from(wins) << WINS,
        )
    }

    /// An estimate of the lines that the mark would build. It is 0 exactly when none can be made.
    pub fn promise(self) -> i32 {
        i32::from(self.0 as u16)
    }

    pub fn tactic(self) -> Tactic {
        if self.0 >> FORK_THREATS == 0 {
            return Tactic::None;
        }
        let count = |field: u32| self.0 >> field & 0xf;
        match (count(WINS), count(WINNING_CELLS), count(FORK_THREATS)) {
            (1.., _, _) => Tactic::Win,
            (_, 2.., _) => Tactic::Fork,
            (_, 1, 1..) => Tactic::FourAndForkThreat,
            (_, 1, 0) => Tactic::Four,
            (_, _, 2..) => Tactic::TwoForkThreats,
            _ => Tactic::ForkThreat,
        }
    }

    /// The promise, plus a bonus where threats cross, as one reply seldom answers both.
    pub fn worth(self) -> i32 {
        self.promise()
            + match self.tactic() {
                Tactic::TwoForkThreats => 300,
                Tactic::FourAndForkThreat => 500,
                _ => 0,
            }
    }
}

impl Add for Prospect {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Prospect {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}
