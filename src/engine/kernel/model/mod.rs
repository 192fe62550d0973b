//! The fitted models for two players: how good a position is, and how likely each move is to be
//! best.
//!
//! Each model is a small network whose first layer is updated incrementally (an NNUE).

mod accumulator;
mod blocks;
mod embedding;
mod network;
#[cfg(test)]
mod tests;
pub mod weights;

use std::sync::OnceLock;

pub use accumulator::Accumulator;
pub use blocks::{BLOCK_SLOTS, Blocks};
use embedding::Embedding;
use network::Network;
pub use network::PolicyWeights;
use weights::{LINE_LENGTHS, Weights};

/// The weights for one length of line, in the form that vector instructions want.
pub struct Model {
    embedding: Embedding,
    network: Network,
}

impl Model {
    /// The model for a length of line, if it has one.
    pub fn of(in_a_row: usize) -> Option<&'static Self> {
        static ALL: [OnceLock<Model>; LINE_LENGTHS.end] =
            [const { OnceLock::new() }; LINE_LENGTHS.end];
        let weights = Weights::of(in_a_row)?;
        Some(ALL[in_a_row].get_or_init(|| Self {
            embedding: Embedding::new(weights),
            network: Network::new(weights),
        }))
    }
}
