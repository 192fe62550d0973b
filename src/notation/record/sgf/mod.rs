//! The Smart Game Format. Black is Player A, and the point `aa` is top left.

mod read;
mod syntax;
mod write;

pub(super) use read::read;
pub(super) use syntax::find;
pub(super) use write::write;

/// The property of each player's move.
const COLOURS: [&str; 2] = ["B", "W"];
/// The number of gomoku and renju among the format's games.
const GOMOKU: &str = "4";
