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
use weights::{MODELS, Weights};

use super::grid::Grid;

/// The weights of one model, in the form that vector instructions want.
pub struct Model {
    embedding: Embedding,
    network: Network,
}

impl Model {
    /// The model of each player, if the game has any.
    pub fn of(grid: Grid) -> Option<[&'static Self; 2]> {
        static ALL: [OnceLock<Model>; MODELS.len()] = [const { OnceLock::new() }; MODELS.len()];
        Some(Weights::of(grid)?.map(|weights| {
            ALL[weights.number].get_or_init(|| Self {
                embedding: Embedding::new(weights),
                network: Network::new(weights),
            })
        }))
    }
}
