//! The weights, and where each part's lie among them.
//!
//! `cargo xtask fit` writes `weights.bin`, one signed byte a weight, in the order of the parts here.

use super::features::FEATURES;
use crate::engine::kernel::kinds::KINDS;

/// A score of this size multiplies the odds of a win by e.
pub const SCORE_SCALE: i32 = 256;
/// A move's *policy* is the log of its odds of being the best. So much more multiplies them by e.
pub const POLICY_SCALE: i32 = 16;

const PAIRS: usize = KINDS * (KINDS + 1) / 2;
/// A crossing's terms are sums of rows: see [`rows`].
pub const ROWS: usize = 4 * KINDS + PAIRS;
/// A row has a weight for each feature, then for attack and for defence.
pub const COLUMNS: usize = FEATURES + 2;
/// How many columns or rows from a recent move a cell still counts as near it.
pub const NEARBY: usize = 4;
const NEARNESSES: usize = (NEARBY + 1) * (NEARBY + 2) / 2;

/// The network's inputs: the mover's features, then the opponent's.
pub const INPUTS: usize = 2 * FEATURES;
pub const UNITS: usize = 16;
/// One for each input, then the unit's bias, then its share in the score.
pub const UNIT_WEIGHTS: usize = INPUTS + 2;

/// The rows, column by column.
pub const CROSSINGS_AT: usize = 0;
/// By [`nearness`], to the opponent's last move and then to the mover's own.
pub const NEARNESS_AT: [usize; 2] = [ROWS * COLUMNS, ROWS * COLUMNS + NEARNESSES];
/// By the mover's strongest kind at a cell, and within that by the opponent's.
pub const CONTEST_AT: usize = NEARNESS_AT[1] + NEARNESSES;
/// Unit by unit.
pub const NETWORK_AT: usize = CONTEST_AT + KINDS * KINDS;
pub const WEIGHT_COUNT: usize = NETWORK_AT + UNITS * UNIT_WEIGHTS;

const WEIGHTS: &[u8; WEIGHT_COUNT] = include_bytes!("weights.bin");

pub const fn weight(index: usize) -> i32 {
    WEIGHTS[index] as i8 as i32
}

/// The rows for four kinds, the strongest first: one for each, and one for the strongest two.
pub fn rows([first, second, third, fourth]: [usize; 4]) -> [usize; 5] {
    [
        first,
        KINDS + second,
        2 * KINDS + third,
        3 * KINDS + fourth,
        4 * KINDS + pair(first, second),
    ]
}

/// For so many columns and rows, each at most [`NEARBY`]. Mirror images count alike.
pub fn nearness(across: usize, down: usize) -> usize {
    pair(across.max(down), across.min(down))
}

fn pair(greater: usize, lesser: usize) -> usize {
    greater * (greater + 1) / 2 + lesser
}
