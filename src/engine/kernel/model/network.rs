//! The later layers: from the whole board's features, through leaky rectified units, to a score and
//! the policy weights.

use std::array;

use bytemuck::cast;
use wide::{i16x8, i32x4};

use super::embedding::Features;
use super::weights::{
    COLUMNS, LEAK_SHIFT, POLICY_BIAS_SCALE, POLICY_BIASES_AT, POLICY_HEAD_AT, POLICY_HEAD_SHIFT,
    POLICY_SHIFT, SCORE_SHIFT, THRESHOLD_SCALE, THRESHOLDS_AT, UNIT_BIAS_SCALE, UNIT_BIASES_AT,
    UNIT_SHIFT, UNITS, UNITS_AT, VALUE_HEAD_AT, Weights,
};

pub type Units = [i16x8; UNITS / 8];

/// A dense layer with `2 * PAIRS` inputs and `4 * FOURS` outputs.
struct Layer<const PAIRS: usize, const FOURS: usize> {
    /// A vector holds a pair's weights for four outputs, which is what one dot product needs.
    weights: [[i16x8; FOURS]; PAIRS],
    biases: [i32x4; FOURS],
}

impl<const PAIRS: usize, const FOURS: usize> Layer<PAIRS, FOURS> {
    /// `weight` takes the index of an input and of an output.
    fn new(weight: impl Fn(usize, usize) -> i8, bias: impl Fn(usize) -> i32) -> Self {
        let vector = |pair: usize, four: usize| {
            array::from_fn(|lane| weight(2 * pair + lane % 2, 4 * four + lane / 2).into())
        };
        Self {
            weights: array::from_fn(|pair| array::from_fn(|four| i16x8::new(vector(pair, four)))),
            biases: array::from_fn(|four| i32x4::new(array::from_fn(|lane| bias(4 * four + lane)))),
        }
    }

    /// The layer's outputs, shifted right by `shift` bits, in vectors of eight.
    #[inline(always)]
    fn apply<const EIGHTS: usize>(&self, pairs: &[i32; PAIRS], shift: u32) -> [i16x8; EIGHTS] {
        let mut sums = self.biases;
        for (&pair, weights) in pairs.iter().zip(&self.weights) {
            let inputs: i16x8 = cast(i32x4::splat(pair));
            for (sum, &weights) in sums.iter_mut().zip(weights) {
                *sum += inputs.dot(weights);
            }
        }
        array::from_fn(|eight| {
            let fours = [sums[2 * eight] >> shift, sums[2 * eight + 1] >> shift];
            i16x8::from_i32x8_saturate(cast(fours))
        })
    }
}

pub struct Network {
    /// The lead that counts in a region, for the mover and for the opponent.
    pub thresholds: Features,
    units: Layer<COLUMNS, { UNITS / 4 }>,
    value_head: Units,
    policy_head: Layer<{ UNITS / 2 }, { COLUMNS / 4 }>,
}

impl Network {
    pub fn new(weights: Weights) -> Self {
        let vector =
            |row, start| i16x8::new(array::from_fn(|at| weights.at(row, start + at).into()));
        Self {
            thresholds: array::from_fn(|at| vector(THRESHOLDS_AT, 8 * at) * THRESHOLD_SCALE),
            units: Layer::new(
                |input, unit| weights.at(UNITS_AT + 2 * unit, input),
                |unit| i32::from(weights.at(UNIT_BIASES_AT, unit)) * UNIT_BIAS_SCALE,
            ),
            value_head: array::from_fn(|at| vector(VALUE_HEAD_AT, 8 * at)),
            policy_head: Layer::new(
                |unit, column| weights.at(POLICY_HEAD_AT + unit, column),
                |column| i32::from(weights.at(POLICY_BIASES_AT, column)) * POLICY_BIAS_SCALE,
            ),
        }
    }

    /// The hidden units. Both arguments have the mover's features first.
    pub fn units(&self, totals: Features, leads: Features) -> Units {
        let sums: Units = self.units.apply(&cast([totals, leads]), UNIT_SHIFT);
        sums.map(|sum| sum.max(sum >> LEAK_SHIFT))
    }

    /// The position's score for the mover.
    pub fn score(&self, units: &Units) -> i32 {
        dot(units, &self.value_head) >> SCORE_SHIFT
    }

    pub fn policy_weights(&self, units: &Units, mover: usize) -> PolicyWeights {
        let policy_weights: Features = self
            .policy_head
            .apply(bytemuck::cast_ref(units), POLICY_HEAD_SHIFT);
        PolicyWeights([policy_weights[mover % 2], policy_weights[(mover + 1) % 2]])
    }
}

/// How much each feature of a cell counts in its policy. It depends on the position: a player who
/// is behind looks for other moves than one who is ahead.
pub struct PolicyWeights(Features);

impl PolicyWeights {
    pub(super) fn policy(&self, features: &Features) -> i32 {
        dot(features, &self.0) >> POLICY_SHIFT
    }
}

fn dot<const VECTORS: usize>(left: &[i16x8; VECTORS], right: &[i16x8; VECTORS]) -> i32 {
    let products = left.iter().zip(right).map(|(left, &right)| left.dot(right));
    products
        .fold(i32x4::ZERO, |sum, product| sum + product)
        .reduce_add()
}
