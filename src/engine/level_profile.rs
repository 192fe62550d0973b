//! Ranks cells as a person does at a glance: by the lines that catch the eye, with no look ahead.

use fastrand::Rng;

use super::kernel::{CellSet, Grid, Moves, Prospect, Tactic, Threats};
use crate::rules::Player;

/// Building a line is a little more tempting than spoiling one.
const OWN_WEIGHT: i32 = 5;
const OTHERS_WEIGHT: i32 = 4;
/// No noise outweighs a line that is about to win by itself.
const URGENCY: i32 = 4;

/// What a level notices.
#[derive(Clone, Copy)]
pub(super) struct LevelProfile {
    /// How far from the marks it looks, in cells.
    pub reach: usize,
    /// How often, in 100, it looks along a direction for its own lines, and for another player's.
    pub sees_own: u32,
    pub sees_others: u32,
    /// Whether the lines through a cell add up, or only the strongest counts.
    pub sees_crossings: bool,
    /// Each cell seems better than it is by up to this many percent.
    pub noise: i32,
}

impl LevelProfile {
    /// The free cells within reach of a mark, or all of an empty board.
    pub fn moves(self, threats: &Threats, random: &mut Rng) -> Moves {
        let mut near = CellSet::default();
        for cell in threats.free_cells() {
            if threats.mark_count() == 0 || self.reaches(threats, cell) {
                near.toggle(cell);
            }
        }
        self.rank(threats, &near, random)
    }

    pub fn rank(self, threats: &Threats, cells: &CellSet, random: &mut Rng) -> Moves {
        let mut noticed = [[false; 4]; Player::COUNT];
        for (turns, directions) in noticed.iter_mut().enumerate() {
            let chance = if turns == 0 {
                self.sees_own
            } else {
                self.sees_others
            };
            directions.fill_with(|| random.u32(..100) < chance);
        }
        let moves = Moves::ranked(cells.iter(), |cell| {
            let mut worth = 0;
            for (turns, &directions) in noticed.iter().enumerate().take(threats.players()) {
                let weight = if turns == 0 {
                    OWN_WEIGHT
                } else {
                    OTHERS_WEIGHT
                };
                let prospects = threats.prospects(cell, threats.mover_in(turns));
                worth += weight * self.worth(prospects, directions);
            }
            worth * (100 + random.i32(0..=self.noise))
        });
        moves.shuffled(|moves| random.shuffle(moves))
    }

    fn worth(self, prospects: [Prospect; 4], noticed: [bool; 4]) -> i32 {
        let (mut sum, mut strongest) = (0, 0);
        for (line, _) in prospects.into_iter().zip(noticed).filter(|&(_, seen)| seen) {
            let urgency = if line.tactic() >= Tactic::Fork {
                URGENCY
            } else {
                1
            };
            sum += line.promise() * urgency;
            strongest = strongest.max(line.promise() * urgency);
        }
        if self.sees_crossings { sum } else { strongest }
    }

    fn reaches(self, threats: &Threats, cell: usize) -> bool {
        let Grid { width, height, .. } = threats.grid();
        let around =
            |at: usize, side: usize| at.saturating_sub(self.reach)..side.min(at + self.reach + 1);
        around(cell / width, height).any(|row| {
            around(cell % width, width).any(|column| threats.owner(row * width + column).is_some())
        })
    }
}
