//! One search for every rule set that the kernel cannot play, over the traits of `state.rs`.

mod alpha_beta;
pub mod distance;
mod expected_line;
mod finesse;
mod full_strength;
mod levels;
pub mod prover;
mod searcher;
mod state;

pub use super::kernel::ranked::Ranked;
pub use expected_line::expected_line;
pub use searcher::Generic;
pub use state::{Goal, Known, SMALL_PROOF_RATIO, State, Tree};
