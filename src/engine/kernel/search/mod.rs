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
pub use quick_result::{QuickResult, quick_result};
pub use root::RootSearch;
pub use score::{DECIDED, Scores, WIN, Window, win_at};
pub use surroundings::Surroundings;
pub use table_entry::TableEntry;
