//! Alpha-beta's guess at the score of a position, and at the policy of a move, for any K.
//!
//! The model was fitted to five in a row, and carries over to six. It cannot tell the first marks of
//! a longer line from none, so there the plain worth of the lines is counted.

use super::aim::Aim;
use super::selection::log;
use crate::engine::kernel::model::Network;
use crate::engine::kernel::moves::priority;
use crate::engine::kernel::threats::Threats;

const LONGEST_LINE_BY_MODEL: usize = 6;
/// Brings worth to the model's scale.
const WORTH_PER_POINT: i32 = 4;
/// So long a line is easily blocked, so a player who gives defence its due hardly ever wins. The
/// one that the search plays for counts its own lines so many times. With six in a row, that loses.
const BOLDNESS: i32 = 2;
/// For each sixteenth of a doubling of a cell's worth.
const POLICY_BY_WORTH: i32 = 2;

pub(super) struct Estimator {
    network: Network,
    /// How many times each player's worth counts.
    factors: [i32; 2],
}

impl Estimator {
    pub fn new(threats: &Threats, aim: Aim) -> Self {
        let mut factors = [1; 2];
        if aim == Aim::Play {
            factors[threats.mover() % 2] = BOLDNESS;
        }
        Self {
            network: Network::load(),
            factors,
        }
    }

    /// From the mover's side.
    pub fn score(&self, threats: &Threats) -> i32 {
        if threats.grid().in_a_row <= LONGEST_LINE_BY_MODEL {
            let features = |turns| threats.summary_in(turns).features;
            return self.network.score(features(0), features(1));
        }
        let worth = |player: usize| threats.worth(player) * self.factors[player % 2];
        (worth(threats.mover()) - worth(threats.mover_in(1))) / WORTH_PER_POINT
    }
}

/// What a move has beyond the model's policy.
pub(super) fn policy_by_worth(threats: &Threats, cell: usize) -> i32 {
    if threats.grid().in_a_row <= LONGEST_LINE_BY_MODEL {
        return 0;
    }
    POLICY_BY_WORTH * log(priority(threats, cell))
}
