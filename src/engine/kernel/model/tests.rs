//! Tests the incremental vector code against plain sums made afresh from the weights.

use std::array;

use super::weights::*;
use super::*;
use crate::engine::kernel::grid::{Grid, LineRule};
use crate::engine::kernel::moves::Moves;
use crate::engine::kernel::threats::{Threats, cell_pattern_kinds};

type Row = [i32; COLUMNS];

struct Plain {
    each: [Weights; 2],
    cell_patterns: Vec<[usize; 4]>,
}

impl Plain {
    fn at(&self, player: usize, row: usize, place: usize) -> i32 {
        self.each[player].at(row, place).into()
    }

    /// A cell's features, with the mover's first.
    fn features(&self, threats: &Threats, cell: usize) -> Row {
        let mut sums = [0; COLUMNS];
        for turns in 0..2 {
            let player = threats.mover_in(turns);
            let (line_patterns, cell_pattern) = threats.perspectives()(cell)[player];
            let lines = line_patterns.map(|line| rows_of_line(threats.grid().in_a_row, line));
            for row in lines
                .into_iter()
                .flatten()
                .chain(rows_of_cell_pattern(self.cell_patterns[cell_pattern]))
            {
                for column in 0..COLUMNS {
                    sums[(column + turns * FEATURES) % COLUMNS] += self.at(player, row, column);
                }
            }
        }
        sums.map(|sum| sum.max(0))
    }

    fn units(&self, threats: &Threats) -> [i32; UNITS] {
        let (blocks, mut by_block) = (Blocks(threats.grid()), [[0; COLUMNS]; BLOCK_SLOTS]);
        let mut inputs = [0; 2 * COLUMNS];
        for cell in threats.free_cells() {
            for (column, feature) in self.features(threats, cell).into_iter().enumerate() {
                by_block[blocks.of_cell(cell)][column] += feature;
                inputs[column] += feature;
            }
        }
        for region in blocks.regions() {
            let total = |column: usize| {
                region
                    .iter()
                    .map(|&block| by_block[block][column % COLUMNS])
                    .sum::<i32>()
            };
            for column in 0..COLUMNS {
                let threshold =
                    self.at(threats.mover(), THRESHOLDS_AT, column) * i32::from(THRESHOLD_SCALE);
                inputs[COLUMNS + column] +=
                    (total(column) - total(column + FEATURES) - threshold).max(0);
            }
        }
        array::from_fn(|unit| {
            let products = (0..)
                .zip(inputs)
                .map(|(place, input)| input * self.at(threats.mover(), UNITS_AT + 2 * unit, place));
            let sum = (products.sum::<i32>()
                + self.at(threats.mover(), UNIT_BIASES_AT, unit) * UNIT_BIAS_SCALE)
                >> UNIT_SHIFT;
            sum.max(sum >> LEAK_SHIFT)
        })
    }

    /// The position's score, and one cell's policy.
    fn judge(&self, threats: &Threats, cell: usize) -> (i32, i32) {
        let units = self.units(threats);
        let weighed = |weight: &dyn Fn(usize) -> i32| {
            (0..UNITS)
                .map(|unit| units[unit] * weight(unit))
                .sum::<i32>()
        };
        let policy_weights = |column| {
            let bias = self.at(threats.mover(), POLICY_BIASES_AT, column) * POLICY_BIAS_SCALE;
            (weighed(&|unit| self.at(threats.mover(), POLICY_HEAD_AT + unit, column)) + bias)
                >> POLICY_HEAD_SHIFT
        };
        let features = (0..).zip(self.features(threats, cell));
        let policy: i32 = features
            .map(|(column, feature)| feature * policy_weights(column))
            .sum();
        (
            weighed(&|unit| self.at(threats.mover(), VALUE_HEAD_AT, unit)) >> SCORE_SHIFT,
            policy >> POLICY_SHIFT,
        )
    }
}

#[test]
fn the_vector_code_and_plain_sums_agree_through_every_move_and_its_undoing() {
    let (mut random, mut compared) = (fastrand::Rng::with_seed(1), 0);
    for in_a_row in LINE_LENGTHS {
        let renju = [0, 1].map(|black| (15, 15, LineRule::Renju { black }));
        for (width, height, rule) in [
            (20, 20, LineRule::Freestyle),
            (15, 15, LineRule::Exact),
            (9, 7, LineRule::Freestyle),
            (3, 17, LineRule::Exact),
        ]
        .into_iter()
        .chain(renju.into_iter().filter(|_| in_a_row == 5))
        {
            let grid = Grid {
                width,
                height,
                in_a_row,
                rule,
            };
            let plain = Plain {
                each: Weights::of(grid).unwrap(),
                cell_patterns: cell_pattern_kinds().collect(),
            };
            let threats =
                &mut Threats::new(grid, 2, &vec![None; width * height], random.usize(..2));
            threats.make(width * height / 2);
            let mut kept = Accumulator::new(Model::of(grid).unwrap(), threats);
            for _ in 0..400 {
                let is_last = !threats.summary_in(0).wins.is_empty() || threats.free_count() == 1;
                match Moves::all(threats).nth(random.usize(..4)) {
                    Some(cell) if !is_last && (threats.ply() == 1 || random.u8(..3) > 0) => {
                        threats.make(cell)
                    }
                    _ => {
                        threats.unmake();
                        kept.take_back(threats);
                    }
                }
                // The accumulator skips some positions, and must catch up.
                if random.u8(..4) == 0 {
                    let cell = random.choice(Vec::from_iter(threats.free_cells())).unwrap();
                    let policy_weights = kept.policy_weights(threats);
                    let found = (kept.score(threats), kept.policy(&policy_weights, cell));
                    assert_eq!(
                        found,
                        plain.judge(threats, cell),
                        "{width}x{height}x{in_a_row}"
                    );
                    compared += 1;
                }
            }
        }
    }
    assert!(compared > 1_000, "{compared}");
}
