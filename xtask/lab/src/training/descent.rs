//! Gradient descent (AdamW) to weights that each fit a signed byte.

use std::ops::Range;

use anyhow::Result;
use fastrand::Rng;
use rayon::prelude::*;

use super::network::Activations;
use super::record::Record;
use super::samples::{self, Sample};
use super::tables::{Layout, Row, Tables};

/// Samples are too large to keep, so they are made afresh, and shuffled among so many games.
const GAMES_AT_ONCE: usize = 500;
const BATCH: usize = 512;
/// A batch is always split alike, so that its sums do not depend on the machine's cores.
const PART: usize = BATCH / 2;
const FIRST_RATE: f32 = 0.4;
const WARM_UP_STEPS: f32 = 100.0;
const MEAN_DECAY: f32 = 0.9;
const SQUARE_DECAY: f32 = 0.999;
/// Weight decay keeps the weights small, so that they compress.
const WEIGHT_DECAY: f32 = 2e-4;
/// Weights are rounded for good one by one, within this part of the training, so that the rest can
/// make up for each. Otherwise a weight that is used for most cells would shift every score.
const ROUNDING: Range<f32> = 0.6..0.98;

pub fn descend(
    layout: &Layout,
    start: Vec<Row>,
    mut games: Vec<&Record>,
    passes: usize,
) -> Result<Vec<Row>> {
    let (mut random, mut adam) = (Rng::with_seed(1), Adam::new(start));
    let all = passes
        * games
            .iter()
            .map(|game| game.searched_moves())
            .sum::<usize>();
    let mut learnt = 0;
    for pass in 0..passes {
        random.shuffle(&mut games);
        for games in games.chunks(GAMES_AT_ONCE) {
            let mut samples = samples_of(games, pass, layout)?;
            random.shuffle(&mut samples);
            for batch in samples.chunks(BATCH) {
                let model = &Tables::of(layout, adam.rows.clone());
                let parts = batch
                    .par_chunks(PART)
                    .map(|part| learn(model, part, layout).0);
                adam.step(&parts.collect::<Vec<_>>(), learnt as f32 / all as f32);
                learnt += batch.len();
            }
        }
    }
    Ok(adam.rows.iter().map(|row| row.map(f32::round)).collect())
}

/// The mean loss of the score, and of the policy.
pub fn mean_losses(layout: &Layout, rows: &[Row], games: &[&Record]) -> Result<[f64; 2]> {
    let (model, samples) = (
        Tables::of(layout, rows.to_vec()),
        samples_of(games, 0, layout)?,
    );
    let [score, policy] = learn(&model, &samples, layout).1;
    let choices = samples.iter().filter(|sample| !sample.moves.is_empty());
    Ok([
        score / samples.len() as f64,
        policy / choices.count() as f64,
    ])
}

fn samples_of(games: &[&Record], pass: usize, layout: &Layout) -> Result<Vec<Sample>> {
    let each = games.par_iter().enumerate();
    let each = each.map(|(number, game)| samples::of_game(game, (number + pass) as u8, layout));
    Ok(each
        .collect::<Result<Vec<_>>>()?
        .into_iter()
        .flatten()
        .collect())
}

/// The sums of the gradients, and of the losses.
fn learn(model: &Tables, samples: &[Sample], layout: &Layout) -> (Vec<Row>, [f64; 2]) {
    let (mut gradients, mut sums) = (Tables::zeros(layout), [0.0; 2]);
    for sample in samples {
        let losses = Activations::new(model, sample).learn(&mut gradients);
        sums = [0, 1].map(|at| sums[at] + f64::from(losses[at]));
    }
    (gradients.gathered(layout), sums)
}

struct Adam {
    rows: Vec<Row>,
    /// For each weight, the running means of its gradient and of the gradient's square.
    moments: Vec<(f32, f32)>,
    steps: f32,
    /// The share of the mean squares that is still their start of 0, for Adam's bias correction.
    unfilled: f32,
}

impl Adam {
    fn new(rows: Vec<Row>) -> Self {
        let moments = vec![(0.0, 0.0); rows.as_flattened().len()];
        Self {
            rows,
            moments,
            steps: 0.0,
            unfilled: 1.0,
        }
    }

    fn step(&mut self, parts: &[Vec<Row>], progress: f32) {
        (self.steps, self.unfilled) = (self.steps + 1.0, self.unfilled * SQUARE_DECAY);
        let rate = FIRST_RATE * (1.0 - progress) * (self.steps / WARM_UP_STEPS).min(1.0);
        let each = self
            .rows
            .as_flattened_mut()
            .iter_mut()
            .zip(&mut self.moments);
        let mut random = Rng::with_seed(2);
        for (place, (weight, (mean, square))) in each.enumerate() {
            if progress > ROUNDING.start + random.f32() * (ROUNDING.end - ROUNDING.start) {
                *weight = weight.round();
                continue;
            }
            // The tiny start keeps an unused weight's means from subnormal numbers, which are slow.
            let gradient = parts
                .iter()
                .fold(1e-12, |sum, part| sum + part.as_flattened()[place]);
            *mean += (1.0 - MEAN_DECAY) * (gradient - *mean);
            *square += (1.0 - SQUARE_DECAY) * (gradient * gradient - *square);
            let change = *mean / ((*square / (1.0 - self.unfilled)).sqrt() + 1e-5);
            *weight = (*weight - rate * (change + WEIGHT_DECAY * *weight)).clamp(-127.0, 127.0);
        }
    }
}
