//! The code that runs for every node of a search.
//!
//! It uses nothing else of the crate, and its paths are relative, so that the site's build can
//! compile it apart: for speed, where all the rest is compiled for size.

mod bits;
mod budget;
mod grid;
mod moves;
mod proof;
mod search;
mod table;
mod threats;

pub use budget::{Budget, Limits, Searched, Stopped};
pub use grid::{Grid, LONGEST_LINE, LONGEST_SIDE, MOST_PLAYERS};
pub use moves::{Moves, forced};
pub use proof::{Exact, Forcing, Outcome};
pub use search::{DECIDED, Duel, Scores, crowd};
pub use threats::{CellSet, Prospect, Tactic, Threats};
