//! Fits the policy of moves, so that a softmax over them gives the searched move its best chance.

use tictactoe::internal::kernel::model::{CONTEST_AT, FEATURES, NEARNESS_AT, POLICY_SCALE};

use super::descent::{Numbers, Sample};
use super::samples::{Choice, Move};

impl Move {
    /// The kernel's `Surroundings::policy`.
    pub fn policy(self, model: &Numbers) -> f32 {
        let terms = self.terms().map(|(at, column)| model.terms[at][column]);
        let weights = self.weights().map(|weight| model.weights[weight]);
        terms.into_iter().chain(weights).sum()
    }

    /// The mover's crossing counts for attack, and the opponent's for defence.
    fn terms(self) -> [(usize, usize); 2] {
        [0, 1].map(|turns| (self.crossings[turns].into(), FEATURES + turns))
    }

    fn weights(self) -> impl Iterator<Item = usize> {
        let starts = NEARNESS_AT.into_iter().zip(self.nearness);
        let near = starts.filter_map(|(start, nearness)| Some(start + usize::from(nearness?)));
        near.chain([CONTEST_AT + usize::from(self.contest)])
    }
}

impl Sample for Choice {
    const THRIFT: f32 = 1e-6;

    fn learn(&self, model: &Numbers, slopes: &mut Numbers) -> f32 {
        let scale = POLICY_SCALE as f32;
        let odds = |option: &Move| libm::expf(option.policy(model) / scale);
        let odds: Vec<_> = self.iter().map(odds).collect();
        let total: f32 = odds.iter().sum();
        for (place, (option, odds)) in self.iter().zip(&odds).enumerate() {
            let slope = (odds / total - f32::from(place == 0)) / scale;
            for (crossing, column) in option.terms() {
                slopes.terms[crossing][column] += slope;
            }
            for weight in option.weights() {
                slopes.weights[weight] += slope;
            }
        }
        -libm::logf(odds[0] / total)
    }
}
