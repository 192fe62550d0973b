//! The fitted model for two players: how good a position is, and how likely each move is to be best.
//!
//! `cargo xtask fit` writes `weights.bin`, one signed byte a weight, in the order of the parts here.

mod features;
mod network;

use super::threats::shapes::KINDS;
pub use features::{FEATURES, Features};
pub use network::{
    INPUTS, LEAK_SHIFT, NETWORK_SHIFT, Network, UNIT_BIAS_SCALE, UNIT_WEIGHTS, UNITS,
};

/// A score of this size multiplies the odds of a win by e.
pub const SCORE_SCALE: i32 = 256;
/// So much more appeal makes a move e times as likely to be the best.
pub const APPEAL_SCALE: i32 = 16;

const PAIRS: usize = KINDS * (KINDS + 1) / 2;
/// A crossing's terms are sums of rows: see [`rows`].
pub const ROWS: usize = 4 * KINDS + PAIRS;
/// A row has a weight for each feature, then for attack and for defence.
pub const COLUMNS: usize = FEATURES + 2;
/// How many columns or rows from a recent move a cell still counts as near it.
pub const NEARBY: usize = 4;
const NEARNESSES: usize = (NEARBY + 1) * (NEARBY + 2) / 2;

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

pub(super) const fn weight(index: usize) -> i32 {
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

/// What one player's four lines through a free cell count for.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
pub struct Terms {
    pub features: Features,
    /// The cell's appeal to this player, and to the other.
    pub attack: i16,
    pub defence: i16,
    pub strongest: u8,
}

impl Terms {
    /// For four kinds, the strongest first.
    pub(super) fn new(kinds: [usize; 4]) -> Self {
        let mut sums = [0; COLUMNS];
        for row in rows(kinds) {
            for (column, sum) in sums.iter_mut().enumerate() {
                *sum += weight(CROSSINGS_AT + column * ROWS + row);
            }
        }
        let [features @ .., attack, defence] = sums;
        Self {
            features: Features::new(features),
            attack: attack as i16,
            defence: defence as i16,
            strongest: kinds[0] as u8,
        }
    }
}
