//! The static evaluation of a position, and the policy of a move, for any K.
//!
//! Where the length of line has no model, the plain worth of the lines is counted.

use super::aim::Aim;
use super::pruning::log;
use crate::engine::kernel::model::{Accumulator, Model};
use crate::engine::kernel::moves::priority;
use crate::engine::kernel::threats::{CellSet, Threats};

/// Brings worth to the model's scale.
const WORTH_PER_POINT: i32 = 4;
/// The side that the search plays for counts its own lines this many times. A line of seven or
/// eight is easily blocked, so a player who gives defence its due hardly ever wins. With three in a
/// row, tactics decide.
const BOLDNESS: i32 = 2;
/// The policy that a cell gains for each sixteenth of a doubling of its worth.
const POLICY_BY_WORTH: i32 = 2;

pub(super) enum Evaluator {
    Model(Box<Accumulator>),
    /// How many times each player's worth counts.
    Worth([i32; 2]),
}

impl Evaluator {
    pub fn new(threats: &Threats, aim: Aim) -> Self {
        if let Some(models) = Model::of(threats.grid()) {
            return Self::Model(Accumulator::new(models, threats).into());
        }
        let mut factors = [1; 2];
        if aim == Aim::Play {
            factors[threats.mover() % 2] = BOLDNESS;
        }
        Self::Worth(factors)
    }

    /// The position's score for the mover.
    #[inline(always)]
    pub fn score(&mut self, threats: &Threats) -> i32 {
        match self {
            Self::Model(accumulator) => accumulator.score(threats),
            Self::Worth(factors) => {
                let worth = |player: usize| threats.worth(player) * factors[player % 2];
                (worth(threats.mover()) - worth(threats.mover_in(1))) / WORTH_PER_POINT
            }
        }
    }

    /// Passes each of these free cells to `take`, with its policy.
    pub fn rate(&mut self, threats: &Threats, cells: &CellSet, mut take: impl FnMut(usize, i32)) {
        match self {
            Self::Model(accumulator) => {
                let policy_weights = accumulator.policy_weights(threats);
                for cell in cells.iter() {
                    take(cell, accumulator.policy(&policy_weights, cell));
                }
            }
            Self::Worth(_) => {
                for cell in cells.iter() {
                    take(cell, POLICY_BY_WORTH * log(priority(threats, cell)));
                }
            }
        }
    }

    /// Call this after each `unmake` of a move whose position may have been evaluated.
    pub fn take_back(&mut self, threats: &Threats) {
        if let Self::Model(accumulator) = self {
            accumulator.take_back(threats);
        }
    }
}
