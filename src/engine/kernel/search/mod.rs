//! The heuristic searches: alpha-beta for two players, and max^n for more.

mod aim;
mod alpha_beta;
mod aspiration;
mod candidate_area;
mod endgame;
mod eval;
pub mod max_n;
mod move_loop;
mod move_scorer;
mod node;
mod order;
mod pruning;
mod quick_result;
mod root;
mod score;
mod table_entry;
mod vcf;

pub use aim::Aim;
pub use aspiration::exact_score;
pub use candidate_area::CandidateArea;
pub use move_scorer::MoveScorer;
pub use quick_result::{QuickResult, quick_result};
pub use root::RootSearch;
pub use score::{DECIDED, Scores, WIN, Window, win_at};
pub use table_entry::TableEntry;
