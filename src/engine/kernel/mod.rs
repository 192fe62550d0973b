//! The code that runs for every node of a search. It keeps a position of its own, in which cells
//! and players are indices.

pub(super) mod bits;
mod budget;
mod grid;
mod kinds;
pub mod model;
mod moves;
pub(super) mod multiplayer;
mod proof;
pub(super) mod ranked;
mod search;
mod table;
mod threats;

pub use budget::{Budget, Limits, NODES_PER_CLOCK_CHECK, Progress, Searched, Stopped};
pub use grid::{CELL_SLOTS, Grid, LONGEST_LINE, LONGEST_SIDE, LineRule, MAX_PLAYERS};
pub(super) use kinds::FOUR_THREAT;
pub use kinds::KINDS;
pub use moves::{Moves, answers_to_forks, forced, priority};
pub use proof::{ProvedValue, Solver, VctSearch};
pub use search::{Aim, CandidateArea, DECIDED, RootSearch, Scores, WIN, max_n};
pub(super) use search::{
    MoveScorer, QuickResult, TableEntry, Window, exact_score, quick_result, win_at,
};
pub use table::TranspositionTable;
pub use threats::{CellSet, Perspective, Prospect, Tactic, Threats, cell_pattern_kinds};
