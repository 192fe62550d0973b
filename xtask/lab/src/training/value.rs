//! Fits the score of a position, by the cross-entropy of the chance that it stands for.

use fastrand::Rng;
use tictactoe::internal::kernel::KINDS;
use tictactoe::internal::kernel::model::{
    CROSSINGS_AT, FEATURES, INPUTS, LEAK_SHIFT, NETWORK_AT, NETWORK_SHIFT, ROWS, SCORE_SCALE,
    UNIT_BIAS_SCALE, UNIT_WEIGHTS, WEIGHT_COUNT,
};

use super::descent::{Numbers, Sample, logistic};
use super::samples::Position;

const SHRINK: f32 = 1.0 / (1 << NETWORK_SHIFT) as f32;
const LEAK: f32 = 1.0 / (1 << LEAK_SHIFT) as f32;

/// Random, so that the features and the units each learn something else.
pub fn first_weights() -> Vec<f32> {
    let (mut weights, mut random) = (vec![0.0; WEIGHT_COUNT], Rng::with_seed(1));
    for feature in 0..FEATURES {
        weights[CROSSINGS_AT + feature * ROWS..][..KINDS].fill_with(|| random.i8(-4..=4).into());
    }
    weights[NETWORK_AT..].fill_with(|| random.i8(-30..=30).into());
    for unit in weights[NETWORK_AT..].chunks_mut(UNIT_WEIGHTS) {
        unit[INPUTS] = 0.0;
    }
    weights
}

impl Position {
    /// The kernel's `Network::score`, without its rounding, and the inputs on the way.
    pub fn score(&self, model: &Numbers) -> (f32, [f32; INPUTS]) {
        let mut inputs = [0.0; INPUTS];
        for (features, counts) in inputs.chunks_mut(FEATURES).zip(&self.counts) {
            for &(crossing, count) in counts {
                add_times(features, &model.terms[usize::from(crossing)], count.into());
            }
        }
        let units = model.weights[NETWORK_AT..].chunks(UNIT_WEIGHTS);
        let shares = units.map(|unit| output(unit, &inputs) * unit[INPUTS + 1]);
        (shares.sum::<f32>() * SHRINK, inputs)
    }
}

impl Sample for Position {
    const THRIFT: f32 = 2e-7;

    fn learn(&self, model: &Numbers, slopes: &mut Numbers) -> f32 {
        let (score, inputs) = self.score(model);
        let chance = logistic(score / SCORE_SCALE as f32).clamp(1e-6, 1.0 - 1e-6);
        let by_score = (chance - self.label) / SCORE_SCALE as f32 * SHRINK;
        let mut by_inputs = [0.0; INPUTS];
        let units = model.weights[NETWORK_AT..].chunks(UNIT_WEIGHTS);
        for (unit, slopes) in units.zip(slopes.weights[NETWORK_AT..].chunks_mut(UNIT_WEIGHTS)) {
            let output = output(unit, &inputs);
            let by_sum =
                by_score * unit[INPUTS + 1] * SHRINK * if output > 0.0 { 1.0 } else { LEAK };
            add_times(slopes, &inputs, by_sum);
            slopes[INPUTS] += by_sum * UNIT_BIAS_SCALE as f32;
            slopes[INPUTS + 1] += by_score * output;
            add_times(&mut by_inputs, unit, by_sum);
        }
        for (by_features, counts) in by_inputs.chunks(FEATURES).zip(&self.counts) {
            for &(crossing, count) in counts {
                let terms = &mut slopes.terms[usize::from(crossing)];
                add_times(terms, by_features, count.into());
            }
        }
        -self.label * libm::logf(chance) - (1.0 - self.label) * libm::logf(1.0 - chance)
    }
}

fn output(unit: &[f32], inputs: &[f32; INPUTS]) -> f32 {
    let products = unit.iter().zip(inputs).map(|(weight, x)| weight * x);
    let sum = products.sum::<f32>() + unit[INPUTS] * UNIT_BIAS_SCALE as f32;
    sum.max(sum * LEAK) * SHRINK
}

/// As far as the shorter goes.
fn add_times(sums: &mut [f32], numbers: &[f32], factor: f32) {
    for (sum, number) in sums.iter_mut().zip(numbers) {
        *sum += number * factor;
    }
}
