//! The ways to turn and mirror a board.

use super::{Board, Cell, Settings};

const COLUMNS: u8 = 1;
const ROWS: u8 = 2;
const DIAGONAL: u8 = 4;

/// Up to three flips, as bits in the order in which they are made: of the columns, of the rows, and
/// about the diagonal, which needs a square board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Symmetry(pub u8);

impl Symmetry {
    pub const MIRROR: Self = Self(COLUMNS);
    pub const UPSIDE_DOWN: Self = Self(ROWS);
    pub const HALF_TURN: Self = Self(COLUMNS | ROWS);
    pub const CLOCKWISE: Self = Self(ROWS | DIAGONAL);
    pub const ANTICLOCKWISE: Self = Self(COLUMNS | DIAGONAL);

    /// The index that the cell with this index goes to.
    pub fn image(self, cell: usize, width: usize, height: usize) -> usize {
        let flipped = |at, side: usize, flip| {
            if self.0 & flip == 0 {
                at
            } else {
                side - 1 - at
            }
        };
        let column = flipped(cell % width, width, COLUMNS);
        let row = flipped(cell / width, height, ROWS);
        match self.0 & DIAGONAL {
            0 => row * width + column,
            _ => column * width + row,
        }
    }

    /// The cell that this one goes to. One that is off the board stays there.
    pub fn apply(self, cell: Cell, board: Board) -> Cell {
        let image = |index| board.cell(self.image(index, board.width(), board.height()));
        board.index(cell).and_then(image).unwrap_or(cell)
    }

    /// Moves what each cell holds, in index order.
    pub fn rearranged<T: Copy>(self, contents: &[T], board: Board) -> Vec<T> {
        let mut moved = contents.to_vec();
        for (cell, &content) in contents.iter().enumerate() {
            moved[self.image(cell, board.width(), board.height())] = content;
        }
        moved
    }
}

impl Settings {
    /// The symmetries under which this game stays the same. The first changes nothing.
    pub(crate) fn symmetries(&self) -> impl Iterator<Item = Symmetry> + use<> {
        let flips = match self.width() == self.height() {
            _ if self.rules().outline().is_by_column => COLUMNS,
            true => COLUMNS | ROWS | DIAGONAL,
            false => COLUMNS | ROWS,
        };
        (0..=flips).map(Symmetry)
    }
}
