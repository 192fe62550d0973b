//! The kernel's model in plain code with no rounding, and the gradients of its losses.
//!
//! A score is fitted by the cross-entropy of the chance that it stands for, and the policies so
//! that a softmax over them gives the searched move its best chance.

use std::array;

use tictactoe::internal::kernel::model::BLOCK_SLOTS;
use tictactoe::internal::kernel::model::weights::{
    COLUMNS, LEAK_SHIFT, NEARNESS_AT, POLICY_BIAS_SCALE, POLICY_BIASES_AT, POLICY_HEAD_AT,
    POLICY_HEAD_SHIFT, POLICY_SCALE, POLICY_SHIFT, SCORE_SCALE, SCORE_SHIFT, THRESHOLD_SCALE,
    THRESHOLDS_AT, UNIT_BIAS_SCALE, UNIT_BIASES_AT, UNIT_SHIFT, UNITS, UNITS_AT, VALUE_HEAD_AT,
};

use super::samples::{FreeCell, Move, Sample, logistic};
use super::tables::{Row, Tables, add, added, dot, rectified, swapped, where_active};

/// How much the policy's loss counts beside the score's. They share the features.
const POLICY_LOSS_FACTOR: f32 = 0.12;
const ZEROS: Row = [0.0; COLUMNS];
const LEAK: f32 = shrink(LEAK_SHIFT);

const fn shrink(shift: u32) -> f32 {
    1.0 / (1 << shift) as f32
}

/// Every layer's outputs for one sample. Each row has the mover's columns first.
pub struct Activations<'a> {
    model: &'a Tables,
    sample: &'a Sample,
    features: Vec<Row>,
    /// How far each player's lead in each region is beyond the threshold.
    regions: Vec<Row>,
    /// The totals of `features` and of `regions`.
    inputs: [Row; 2],
    units: [f32; UNITS],
    policy_weights: Row,
}

impl<'a> Activations<'a> {
    pub fn new(model: &'a Tables, sample: &'a Sample) -> Self {
        let first = sample.first_row;
        let features = Vec::from_iter(sample.cells.iter().map(|cell| features(model, cell)));
        let mut blocks = [ZEROS; BLOCK_SLOTS];
        for (cell, features) in sample.cells.iter().zip(&features) {
            add(&mut blocks[usize::from(cell.block)], features, 1.0);
        }
        let regions = Vec::from_iter(sample.blocks.regions().map(|region| {
            let sums = total(&region.map(|block| blocks[block]));
            let leads = added(sums, &swapped(&sums), -1.0);
            rectified(added(
                leads,
                &model.rows[first + THRESHOLDS_AT],
                -f32::from(THRESHOLD_SCALE),
            ))
        }));
        let inputs = [total(&blocks), total(&regions)];
        let units: [f32; UNITS] = array::from_fn(|unit| {
            let [of_totals, of_leads] =
                [0, 1].map(|at| dot(&model.rows[first + UNITS_AT + 2 * unit + at], &inputs[at]));
            let sum = of_totals
                + of_leads
                + model.at(first + UNIT_BIASES_AT, unit) * UNIT_BIAS_SCALE as f32;
            sum.max(sum * LEAK) * shrink(UNIT_SHIFT)
        });
        let mut policy_weights = added(
            ZEROS,
            &model.rows[first + POLICY_BIASES_AT],
            POLICY_BIAS_SCALE as f32,
        );
        for (row, &unit) in model.rows[first + POLICY_HEAD_AT..].iter().zip(&units) {
            add(&mut policy_weights, row, unit);
        }
        let policy_weights = policy_weights.map(|sum| sum * shrink(POLICY_HEAD_SHIFT));
        Self {
            model,
            sample,
            features,
            regions,
            inputs,
            units,
            policy_weights,
        }
    }

    /// Where a row of the mover's model lies.
    fn row(&self, row: usize) -> usize {
        self.sample.first_row + row
    }

    pub fn score(&self) -> f32 {
        let shares =
            (0..UNITS).map(|unit| self.units[unit] * self.model.at(self.row(VALUE_HEAD_AT), unit));
        shares.sum::<f32>() * shrink(SCORE_SHIFT)
    }

    pub fn policy(&self, option: &Move) -> f32 {
        let near = nearness(option).map(|(row, place)| self.model.at(row, place));
        let features = &self.features[usize::from(option.place)];
        dot(features, &self.policy_weights) * shrink(POLICY_SHIFT) + near.sum::<f32>()
    }

    /// Returns the score's loss and the policy's, and adds their gradients.
    pub fn learn(&self, gradients: &mut Tables) -> [f32; 2] {
        let (label, mut by_policies) = (self.sample.label, vec![0.0; self.features.len()]);
        let (policy_loss, by_policy_weights) = self.learn_policy(&mut by_policies, gradients);
        let chance = logistic(self.score() / SCORE_SCALE as f32).clamp(1e-6, 1.0 - 1e-6);
        let by_score = (chance - label) / SCORE_SCALE as f32;
        let [by_totals, by_regions] = self.learn_units(by_score, by_policy_weights, gradients);
        let by_blocks = self.learn_regions(by_totals, by_regions, gradients);
        let cells = self.sample.cells.iter().zip(&self.features);
        for ((cell, features), by_policy) in cells.zip(by_policies) {
            let by_features = added(
                by_blocks[usize::from(cell.block)],
                &self.policy_weights,
                by_policy,
            );
            let by_sums = where_active(by_features, features);
            for (terms, by_terms) in cell.terms.iter().zip([by_sums, swapped(&by_sums)]) {
                for &term in terms {
                    add(&mut gradients.terms[usize::from(term)], &by_terms, 1.0);
                }
            }
        }
        let score_loss = -label * libm::logf(chance) - (1.0 - label) * libm::logf(1.0 - chance);
        [score_loss, policy_loss]
    }

    /// Returns the policy's loss, and its gradient with respect to the policy weights.
    fn learn_policy(&self, by_policies: &mut [f32], gradients: &mut Tables) -> (f32, Row) {
        let (moves, scale, mut by_policy_weights) =
            (&self.sample.moves, POLICY_SCALE as f32, ZEROS);
        let policies = Vec::from_iter(moves.iter().map(|option| self.policy(option) / scale));
        let top = policies.iter().copied().fold(f32::MIN, f32::max);
        // Smaller odds would only slow the sums down.
        let odds = Vec::from_iter(
            policies
                .iter()
                .map(|policy| libm::expf((policy - top).max(-20.0))),
        );
        let total: f32 = odds.iter().sum();
        for (rank, (option, odds)) in moves.iter().zip(&odds).enumerate() {
            let gradient = POLICY_LOSS_FACTOR * (odds / total - f32::from(rank == 0)) / scale;
            nearness(option).for_each(|(row, place)| *gradients.at_mut(row, place) += gradient);
            let place = usize::from(option.place);
            by_policies[place] = gradient * shrink(POLICY_SHIFT);
            add(
                &mut by_policy_weights,
                &self.features[place],
                by_policies[place],
            );
        }
        let loss = odds.first().map_or(0.0, |odds| -libm::logf(odds / total));
        (loss, by_policy_weights)
    }

    /// Returns the gradients with respect to the inputs.
    fn learn_units(
        &self,
        by_score: f32,
        by_policy_weights: Row,
        gradients: &mut Tables,
    ) -> [Row; 2] {
        let (model, mut by_inputs) = (self.model, [ZEROS; 2]);
        let by_score = by_score * shrink(SCORE_SHIFT);
        let by_policy_weights =
            by_policy_weights.map(|gradient| gradient * shrink(POLICY_HEAD_SHIFT));
        add(
            &mut gradients.rows[self.row(POLICY_BIASES_AT)],
            &by_policy_weights,
            POLICY_BIAS_SCALE as f32,
        );
        for (unit, &output) in self.units.iter().enumerate() {
            *gradients.at_mut(self.row(VALUE_HEAD_AT), unit) += by_score * output;
            add(
                &mut gradients.rows[self.row(POLICY_HEAD_AT) + unit],
                &by_policy_weights,
                output,
            );
            let by_output = by_score * model.at(self.row(VALUE_HEAD_AT), unit)
                + dot(
                    &by_policy_weights,
                    &model.rows[self.row(POLICY_HEAD_AT) + unit],
                );
            let by_sum = by_output * shrink(UNIT_SHIFT) * if output > 0.0 { 1.0 } else { LEAK };
            *gradients.at_mut(self.row(UNIT_BIASES_AT), unit) += by_sum * UNIT_BIAS_SCALE as f32;
            for (at, by_input) in by_inputs.iter_mut().enumerate() {
                let row = self.row(UNITS_AT) + 2 * unit + at;
                add(&mut gradients.rows[row], &self.inputs[at], by_sum);
                add(by_input, &model.rows[row], by_sum);
            }
        }
        by_inputs
    }

    /// Returns the gradients with respect to a cell's features, for each block.
    fn learn_regions(
        &self,
        by_totals: Row,
        by_regions: Row,
        gradients: &mut Tables,
    ) -> [Row; BLOCK_SLOTS] {
        let mut by_blocks = [by_totals; BLOCK_SLOTS];
        for (region, outputs) in self.sample.blocks.regions().zip(&self.regions) {
            let by_leads = where_active(by_regions, outputs);
            add(
                &mut gradients.rows[self.row(THRESHOLDS_AT)],
                &by_leads,
                -f32::from(THRESHOLD_SCALE),
            );
            let by_sums = added(by_leads, &swapped(&by_leads), -1.0);
            for block in region {
                add(&mut by_blocks[block], &by_sums, 1.0);
            }
        }
        by_blocks
    }
}

fn features(model: &Tables, cell: &FreeCell) -> Row {
    let sum = |terms: &[u16; 5]| {
        (terms.iter()).fold(ZEROS, |sum, &term| {
            added(sum, &model.terms[usize::from(term)], 1.0)
        })
    };
    rectified(added(
        sum(&cell.terms[0]),
        &swapped(&sum(&cell.terms[1])),
        1.0,
    ))
}

fn total(rows: &[Row]) -> Row {
    rows.iter().fold(ZEROS, |sum, row| added(sum, row, 1.0))
}

/// The rows and places of a move's weights for being near the last two moves.
fn nearness(option: &Move) -> impl Iterator<Item = (usize, usize)> {
    (NEARNESS_AT..)
        .zip(option.nearness)
        .filter_map(|(row, place)| Some((row, place?.into())))
}
