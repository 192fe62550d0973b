//! From both players' features to a score, through one layer of leaky rectified units.

use super::features::Features;
use super::weights::{NETWORK_AT, UNIT_WEIGHTS, UNITS, weight};

pub const UNIT_BIAS_SCALE: i32 = 512;
/// Each layer's sums are scaled down by so many bits.
pub const NETWORK_SHIFT: u32 = 7;
/// A negative sum is scaled down by so many more. Were it dropped, units would die in the fit.
pub const LEAK_SHIFT: u32 = 3;

/// One weight of every unit. Two units share a word, so one product serves both without SIMD.
type Row = [i64; UNITS / 2];

pub struct Network([Row; UNIT_WEIGHTS]);

impl Network {
    pub fn load() -> Self {
        let mut rows = [Row::default(); UNIT_WEIGHTS];
        for index in 0..UNITS * UNIT_WEIGHTS {
            let unit = index / UNIT_WEIGHTS;
            rows[index % UNIT_WEIGHTS][unit / 2] +=
                i64::from(weight(NETWORK_AT + index)) << (unit % 2 * 32);
        }
        Self(rows)
    }

    /// From the mover's side.
    pub fn score(&self, own: Features, other: Features) -> i32 {
        let [rows @ .., biases, shares] = &self.0;
        let mut sums = biases.map(|bias| bias * i64::from(UNIT_BIAS_SCALE));
        let inputs = [own.numbers(), other.numbers()];
        for (row, &input) in rows.iter().zip(inputs.as_flattened()) {
            for (sum, weight) in sums.iter_mut().zip(row) {
                *sum += weight * i64::from(input);
            }
        }
        let mut score = 0;
        for (&sums, &shares) in sums.iter().zip(shares) {
            for (sum, share) in halves(sums).into_iter().zip(halves(shares)) {
                score += (sum.max(sum >> LEAK_SHIFT) >> NETWORK_SHIFT) * share;
            }
        }
        score >> NETWORK_SHIFT
    }
}

fn halves(word: i64) -> [i32; 2] {
    [word as i32, ((word + (1 << 31)) >> 32) as i32]
}
