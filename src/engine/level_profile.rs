//! Ranks cells as a person does at a glance: by the lines that catch the eye, with no look ahead.

use fastrand::Rng;

use super::attention::Attention;
use super::kernel::{CellSet, Grid, Moves, Prospect, Tactic, Threats};
use crate::rules::Player;

/// The factor for a line that is about to win by itself, so that no noise outweighs it.
const URGENCY: i32 = 4;

/// What a level notices.
#[derive(Clone, Copy)]
pub(super) struct LevelProfile {
    /// How far from the marks the level looks, in cells.
    pub reach: usize,
    /// The chance of noticing a line, which is drawn afresh for each direction.
    pub attention: Attention,
    /// Whether the lines through a cell add up, or only the strongest counts.
    pub adds_lines_up: bool,
}

impl LevelProfile {
    /// The moves within reach of a mark, or all if there are none.
    pub fn moves(self, threats: &Threats, random: &mut Rng) -> Moves {
        let all = threats.playable();
        let near = CellSet::from_iter(all.iter().filter(|&cell| self.reaches(threats, cell)));
        self.rank(threats, if near.is_empty() { all } else { &near }, random)
    }

    pub fn rank(self, threats: &Threats, cells: &CellSet, random: &mut Rng) -> Moves {
        let mut weights = [[0; 4]; Player::COUNT];
        for (turns, directions) in weights.iter_mut().enumerate() {
            directions.fill_with(|| self.attention.weight(turns == 0, random));
        }
        let playable = cells
            .iter()
            .filter(|&cell| threats.playable().contains(cell));
        let moves = Moves::ranked(playable, |cell| {
            let mut worth = 0;
            for (turns, &directions) in weights.iter().enumerate().take(threats.players()) {
                let prospects = threats.prospects(cell, threats.mover_in(turns));
                worth += self.worth(prospects, directions);
            }
            self.attention.misjudge(worth, random)
        });
        moves.shuffled(|moves| random.shuffle(moves))
    }

    fn worth(self, prospects: [Prospect; 4], weights: [i32; 4]) -> i32 {
        let (mut sum, mut strongest) = (0, 0);
        for (line, weight) in prospects.into_iter().zip(weights) {
            let urgency = if line.tactic() >= Tactic::Fork {
                URGENCY
            } else {
                1
            };
            let worth = weight * line.promise() * urgency;
            sum += worth;
            strongest = strongest.max(worth);
        }
        if self.adds_lines_up { sum } else { strongest }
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
