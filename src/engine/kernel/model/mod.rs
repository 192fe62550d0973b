//! The fitted model for two players: how good a position is, and how likely each move is to be best.

mod features;
mod network;
mod terms;
mod weights;

pub use features::{FEATURES, Features};
pub use network::{LEAK_SHIFT, NETWORK_SHIFT, Network, UNIT_BIAS_SCALE};
pub use terms::Terms;
pub use weights::{
    COLUMNS, CONTEST_AT, CROSSINGS_AT, INPUTS, NEARBY, NEARNESS_AT, NETWORK_AT, POLICY_SCALE, ROWS,
    SCORE_SCALE, UNIT_WEIGHTS, UNITS, WEIGHT_COUNT, nearness, rows, weight,
};
