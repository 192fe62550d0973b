use serde::{Deserialize, Serialize};

use super::{Chances, Value};
use crate::rules::Cell;

/// What the engine makes of a position in a side line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Evaluation {
    /// The value for the player to move.
    pub value: Value,
    pub chances: Chances,
    /// The best move, and how play could go on.
    pub line: Vec<Cell>,
    /// The whole seconds that it took.
    pub seconds: u8,
}
