//! From both players' features to a score, through one layer of rectified units.

use super::{FEATURES, Features, NETWORK_AT, weight};

/// The mover's features, then the opponent's.
pub const INPUTS: usize = 2 * FEATURES;
pub const UNITS: usize = 16;
/// One for each input, then the unit's bias, then its share in the score.
pub const UNIT_WEIGHTS: usize = INPUTS + 2;
pub const UNIT_BIAS_SCALE: i32 = 512;
/// Each layer's sums are scaled down by so many bits.
pub const NETWORK_SHIFT: u32 = 7;
/// A negative sum is scaled down by so many more. Were it dropped, units would die in the fit.
pub const LEAK_SHIFT: u32 = 3;

/// Two units share a word, so one product serves both without SIMD.
pub struct Network([[i64; UNIT_WEIGHTS]; UNITS / 2]);

impl Network {
    pub fn load() -> Self {
        let mut pairs = [[0; UNIT_WEIGHTS]; UNITS / 2];
        for index in 0..UNITS * UNIT_WEIGHTS {
            let unit = index / UNIT_WEIGHTS;
            pairs[unit / 2][index % UNIT_WEIGHTS] +=
                i64::from(weight(NETWORK_AT + index)) << (unit % 2 * 32);
        }
        Self(pairs)
    }

    /// From the mover's side.
    pub fn score(&self, own: Features, other: Features) -> i32 {
        let inputs: [i64; INPUTS] = std::array::from_fn(|input| {
            [own, other][input / FEATURES]
                .number(input % FEATURES)
                .into()
        });
        let mut score = 0;
        for [weights @ .., bias, share] in &self.0 {
            let products = weights.iter().zip(inputs).map(|(weight, x)| weight * x);
            let sums = products.sum::<i64>() + bias * i64::from(UNIT_BIAS_SCALE);
            for (sum, share) in halves(sums).into_iter().zip(halves(*share)) {
                score += (sum.max(sum >> LEAK_SHIFT) >> NETWORK_SHIFT) * share;
            }
        }
        score >> NETWORK_SHIFT
    }
}

fn halves(word: i64) -> [i32; 2] {
    [word as i32, ((word + (1 << 31)) >> 32) as i32]
}
