//! Searches that estimate.

mod aim;
mod alpha_beta;
mod checks;
mod endgame;
mod estimate;
pub mod max_n;
mod move_loop;
mod node;
mod order;
mod quick_result;
mod root;
mod score;
mod selection;
mod surroundings;
mod table_entry;

pub use aim::Aim;
pub use root::RootSearch;
pub use score::{DECIDED, Scores};
pub use surroundings::Surroundings;
