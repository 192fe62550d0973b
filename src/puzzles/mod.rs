//! Puzzles as data and as text: one, a teacher's set, and the collection that is shipped.

mod collection;
mod puzzle;
mod set;

pub use collection::{COLLECTION, Chapter, Collection, DAILY};
pub use puzzle::Puzzle;
pub use set::{MAX_IN_A_SET, MAX_SET_KILOBYTES, PuzzleSet, SetError};
