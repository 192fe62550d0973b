use serde::{Deserialize, Serialize};

/// A place on a board. It reads and prints as its name: `a1` is top left.
///
/// A cell knows no board; [`Settings`](crate::Settings) converts it to and from an index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Cell {
    // The row comes first, so that cells sort as their indices do.
    row: u8,
    column: u8,
}

impl Cell {
    /// The cell in this column and row, both counted from 0.
    pub const fn new(column: u8, row: u8) -> Self {
        Self { row, column }
    }

    /// The column, counted from 0 at the left.
    pub const fn column(self) -> u8 {
        self.column
    }

    /// The row, counted from 0 at the top.
    pub const fn row(self) -> u8 {
        self.row
    }
}
