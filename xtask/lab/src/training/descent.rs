//! Gradient descent (Adam) to weights that each fit a signed byte.

use fastrand::Rng;
use tictactoe::internal::kernel::model::{self, COLUMNS, CROSSINGS_AT, ROWS, WEIGHT_COUNT};

use super::samples::CROSSINGS;

const BATCH: usize = 2048;
const FIRST_RATE: f32 = 1.0;
const MEAN_DECAY: f32 = 0.9;
const SQUARE_DECAY: f32 = 0.999;
/// From this share of the steps on, samples meet the weights as they will be stored: rounded.
const ROUNDING_FROM: f32 = 0.7;

/// Numbers laid out like the weights, with the sums of the rows for each crossing.
#[derive(Clone)]
pub struct Numbers {
    pub weights: Vec<f32>,
    pub terms: Vec<[f32; COLUMNS]>,
}

impl Numbers {
    fn zeros() -> Self {
        Self {
            weights: vec![0.0; WEIGHT_COUNT],
            terms: vec![[0.0; COLUMNS]; CROSSINGS.len()],
        }
    }

    pub fn of(weights: Vec<f32>) -> Self {
        let mut terms = Self::zeros().terms;
        for_each_term(|crossing, column, weight| terms[crossing][column] += weights[weight]);
        Self { weights, terms }
    }

    /// For slopes: a weight's includes that of every term which it is in.
    fn gathered(self) -> Vec<f32> {
        let Self { mut weights, terms } = self;
        for_each_term(|crossing, column, weight| weights[weight] += terms[crossing][column]);
        weights
    }
}

fn for_each_term(mut visit: impl FnMut(usize, usize, usize)) {
    for (crossing, &kinds) in CROSSINGS.iter().enumerate() {
        for row in model::rows(kinds) {
            for column in 0..COLUMNS {
                visit(crossing, column, CROSSINGS_AT + column * ROWS + row);
            }
        }
    }
}

pub trait Sample {
    /// The pull of each weight towards 0. Weights that few samples use stay there, and compress.
    const THRIFT: f32;

    /// Returns the loss, and adds its slopes.
    fn learn(&self, model: &Numbers, slopes: &mut Numbers) -> f32;
}

pub fn descend<S: Sample>(mut weights: Vec<f32>, samples: &[S], passes: usize) -> Vec<f32> {
    let (mut random, mut order) = (Rng::with_seed(1), Vec::from_iter(samples));
    let mut moments = vec![(0.0, 0.0); WEIGHT_COUNT];
    let (steps, mut step) = (passes * samples.len().div_ceil(BATCH), 0);
    let mut unfilled = 1.0;
    for _ in 0..passes {
        random.shuffle(&mut order);
        for batch in order.chunks(BATCH) {
            let progress = step as f32 / steps as f32;
            let model = Numbers::of(match progress {
                ROUNDING_FROM.. => rounded(&weights),
                _ => weights.clone(),
            });
            let mut slopes = Numbers::zeros();
            for sample in batch {
                sample.learn(&model, &mut slopes);
            }
            (step, unfilled) = (step + 1, unfilled * SQUARE_DECAY);
            let rate = FIRST_RATE * (1.0 - progress) * (1.0 - progress);
            let each = weights.iter_mut().zip(&mut moments).zip(slopes.gathered());
            for ((weight, (mean, square)), slope) in each {
                let slope = slope / BATCH as f32 + S::THRIFT * weight.clamp(-1.0, 1.0);
                *mean += (1.0 - MEAN_DECAY) * (slope - *mean);
                *square += (1.0 - SQUARE_DECAY) * (slope * slope - *square);
                *weight -= rate * *mean / ((*square / (1.0 - unfilled)).sqrt() + 1e-9);
                *weight = weight.clamp(-127.0, 127.0);
            }
        }
    }
    rounded(&weights)
}

pub fn mean_loss<S: Sample>(weights: &[f32], samples: &[S]) -> f64 {
    let (model, slopes) = (Numbers::of(weights.to_vec()), &mut Numbers::zeros());
    let losses = samples.iter().map(|sample| sample.learn(&model, slopes));
    losses.map(f64::from).sum::<f64>() / samples.len() as f64
}

pub fn logistic(x: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-x))
}

fn rounded(weights: &[f32]) -> Vec<f32> {
    weights.iter().map(|weight| weight.round()).collect()
}
