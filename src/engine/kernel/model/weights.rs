//! The weights, and where each part of a model lies among them.
//!
//! `cargo xtask fit` writes `weights.bin`: one model after another, each as rows of signed bytes,
//! in the order of the parts here.

use std::ops::Range;

use crate::engine::kernel::grid::{Grid, LineRule};
use crate::engine::kernel::kinds::KINDS;

/// The lengths of line that have a model. A shorter line needs none, and a longer one is too seldom
/// won to learn from.
pub const LINE_LENGTHS: Range<usize> = 4..7;

/// A score of this size multiplies the odds of a win by e.
pub const SCORE_SCALE: i32 = 256;
/// A move's *policy* is the log of its odds of being the best. This much more policy multiplies the
/// odds by e.
pub const POLICY_SCALE: i32 = 16;

/// How many numbers describe a free cell for one player.
pub const FEATURES: usize = 8;
/// The weights in a row: for one player's features, then for the other's.
pub const COLUMNS: usize = 2 * FEATURES;
pub const UNITS: usize = 32;

/// Each layer's sums are shifted right by its number of bits.
pub const UNIT_SHIFT: u32 = 8;
pub const SCORE_SHIFT: u32 = 5;
pub const POLICY_HEAD_SHIFT: u32 = 5;
pub const POLICY_SHIFT: u32 = 9;
/// A unit's negative sum is shifted right by this many more bits. If it were cut to zero, units
/// would die in training.
pub const LEAK_SHIFT: u32 = 3;
/// Thresholds and biases meet no input, so they are multiplied by these scales.
pub const THRESHOLD_SCALE: i16 = 4;
pub const UNIT_BIAS_SCALE: i32 = 512;
pub const POLICY_BIAS_SCALE: i32 = 256;

/// How many columns or rows from a recent move a cell still counts as near it.
pub const NEARBY: usize = 4;

/// The first of the rows that [`rows_of_cell_pattern`] picks from.
const CELL_PATTERNS_AT: usize = 0;
/// The row that says how far each player must lead in a region for it to count.
pub const THRESHOLDS_AT: usize = CELL_PATTERNS_AT + 4 * KINDS + pair(KINDS, 0);
/// Two rows for each unit: for the features' totals, and for the regions' leads.
pub const UNITS_AT: usize = THRESHOLDS_AT + 1;
/// The bias of each unit.
pub const UNIT_BIASES_AT: usize = UNITS_AT + 2 * UNITS;
/// Each unit's weight in the score.
pub const VALUE_HEAD_AT: usize = UNIT_BIASES_AT + UNITS / COLUMNS;
/// A row for each unit: what it adds to the policy weight of each feature.
pub const POLICY_HEAD_AT: usize = VALUE_HEAD_AT + UNITS / COLUMNS;
pub const POLICY_BIASES_AT: usize = POLICY_HEAD_AT + UNITS;
/// Two rows indexed by [`nearness`]: one for the opponent's last move, and one for the mover's own.
/// Where the players' models differ, the first of the two has these for both.
pub const NEARNESS_AT: usize = POLICY_BIASES_AT + 1;
/// The first of the rows that [`rows_of_line`] picks from.
const RUNS_AT: usize = NEARNESS_AT + 2;

/// The length of line of each model. The last two are renju's, for Black and for White.
pub const MODELS: [usize; 5] = [4, 5, 6, 5, 5];
pub const RENJU_MODELS: [usize; 2] = [3, 4];

const ALL: &[u8; first_row(MODELS.len()) * COLUMNS] = include_bytes!("weights.bin");

/// The weights of one model.
#[derive(Clone, Copy)]
pub struct Weights {
    /// Its place in [`MODELS`].
    pub number: usize,
    pub in_a_row: usize,
    pub rows: &'static [[i8; COLUMNS]],
}

impl Weights {
    pub fn numbered(number: usize) -> Self {
        Self {
            number,
            in_a_row: MODELS[number],
            rows: &bytemuck::cast_slice(ALL)[first_row(number)..first_row(number + 1)],
        }
    }

    /// The model of each player. It describes their lines, and judges the positions where they move.
    pub fn of(grid: Grid) -> Option<[Self; 2]> {
        let numbers = match grid.rule {
            LineRule::Renju { black } => [0, 1].map(|it| RENJU_MODELS[usize::from(it != black)]),
            _ => [MODELS.iter().position(|&it| it == grid.in_a_row)?; 2],
        };
        Some(numbers.map(Self::numbered))
    }

    /// The weight at an offset from the start of a row. The offset may reach into a later row.
    pub fn at(self, row: usize, place: usize) -> i8 {
        self.rows.as_flattened()[row * COLUMNS + place]
    }
}

/// The rows for a cell's four kinds, given strongest first: one for each kind, and one for the
/// strongest two together.
pub fn rows_of_cell_pattern([first, second, third, fourth]: [usize; 4]) -> [usize; 5] {
    [
        first,
        KINDS + second,
        2 * KINDS + third,
        3 * KINDS + fourth,
        4 * KINDS + pair(first, second),
    ]
    .map(|row| CELL_PATTERNS_AT + row)
}

/// A row for each run of K cells in a line pattern, chosen by the cell's place in the run and the
/// marks in it. Mirror images share a row.
pub fn rows_of_line(in_a_row: usize, line: u16) -> impl Iterator<Item = usize> {
    let ([against, along], others) = (line.to_le_bytes().map(usize::from), in_a_row - 1);
    let marks = |ray: usize, cells: usize| (ray >> cells != 0).then_some(ray % (1 << cells));
    (0..in_a_row).filter_map(move |back| {
        let (before, after) = (marks(against, back)?, marks(along, others - back)?);
        let (back, before, after) = (back, before, after).min((others - back, after, before));
        Some(RUNS_AT + (back << others | after << back | before))
    })
}

/// The index of a distance in columns and rows, each at most [`NEARBY`]. Mirror images share an
/// index.
pub fn nearness(across: usize, down: usize) -> usize {
    pair(across.max(down), across.min(down))
}

const fn pair(greater: usize, lesser: usize) -> usize {
    greater * (greater + 1) / 2 + lesser
}

const fn first_row(number: usize) -> usize {
    if number == 0 {
        return 0;
    }
    let in_a_row = MODELS[number - 1];
    first_row(number - 1) + RUNS_AT + (in_a_row.div_ceil(2) << (in_a_row - 1))
}
