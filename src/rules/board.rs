use std::iter;
use std::ops::RangeInclusive;

use super::Cell;
use crate::error::{Error, ErrorKind, Given, Setting};

/// A step, in columns and rows.
pub(crate) type Direction = (i8, i8);

/// Across, down, and the two diagonals.
pub(crate) const DIRECTIONS: [Direction; 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

/// The shape of a board and the length of line that wins on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    width: u8,
    height: u8,
    in_a_row: u8,
}

impl Board {
    pub const SIDES: RangeInclusive<u8> = 3..=20;
    pub const LINE_LENGTHS: RangeInclusive<u8> = 3..=8;
    pub const CLASSIC: Self = Self::fixed(3, 3, 3);

    /// A board that is not checked, for a rule set's default.
    pub(super) const fn fixed(width: u8, height: u8, in_a_row: u8) -> Self {
        Self {
            width,
            height,
            in_a_row,
        }
    }

    pub fn new(width: usize, height: usize, in_a_row: usize) -> Result<Self, Error> {
        let width = Setting::Width.check(width, Self::SIDES)?;
        let height = Setting::Height.check(height, Self::SIDES)?;
        let in_a_row = Setting::InARow.check(in_a_row, Self::LINE_LENGTHS)?;
        if in_a_row > width.max(height) {
            let [in_a_row, width, height] = [in_a_row, width, height].map(usize::from);
            return Err(ErrorKind::LineTooLong {
                in_a_row,
                width,
                height,
            }
            .into());
        }
        Ok(Self {
            width,
            height,
            in_a_row,
        })
    }

    /// Like [`Self::new`], but shortens a line that is too long for the board.
    pub fn fitted(width: usize, height: usize, in_a_row: usize) -> Result<Self, Error> {
        Self::new(width, height, in_a_row.min(width.max(height)))
    }

    pub fn width(self) -> usize {
        self.width.into()
    }

    pub fn height(self) -> usize {
        self.height.into()
    }

    pub fn in_a_row(self) -> usize {
        self.in_a_row.into()
    }

    /// The shorter side, then the longer.
    pub fn sides(self) -> (usize, usize) {
        (
            self.width().min(self.height()),
            self.width().max(self.height()),
        )
    }

    /// Whether a line can be longer than K.
    pub fn fits_an_overline(self) -> bool {
        self.sides().1 > self.in_a_row()
    }

    pub fn cell_count(self) -> usize {
        self.width() * self.height()
    }

    /// Every cell, in index order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(move |row| (0..self.width).map(move |c| Cell::new(c, row)))
    }

    pub fn cell(self, index: usize) -> Result<Cell, Error> {
        if index >= self.cell_count() {
            let value = index.to_string();
            return Err(self.not_an_index(Given::Primitive { value }));
        }
        Ok(Cell::new(
            (index % self.width()) as u8,
            (index / self.width()) as u8,
        ))
    }

    pub fn not_an_index(self, given: Given) -> Error {
        let (width, height, last) = (self.width(), self.height(), self.cell_count() - 1);
        ErrorKind::NotAnIndex {
            given,
            width,
            height,
            last,
        }
        .into()
    }

    pub fn index(self, cell: Cell) -> Result<usize, Error> {
        if self.contains(cell) {
            return Ok(self.offset(cell));
        }
        Err(Error::from(ErrorKind::OffBoard {
            cell: cell.to_string(),
            width: self.width(),
            height: self.height(),
            number: None,
        }))
    }

    /// The index of a cell that is known to be on this board.
    pub fn offset(self, cell: Cell) -> usize {
        usize::from(cell.row()) * self.width() + usize::from(cell.column())
    }

    /// The cell one step away, unless that is over an edge.
    pub fn neighbour(self, cell: Cell, (across, down): Direction) -> Option<Cell> {
        let column = cell.column().checked_add_signed(across)?;
        let row = cell.row().checked_add_signed(down)?;
        Some(Cell::new(column, row)).filter(|&next| self.contains(next))
    }

    /// `start`, then each further step up to the edge.
    pub fn ray(self, start: Cell, step: Direction) -> impl Iterator<Item = Cell> {
        iter::successors(Some(start), move |&cell| self.neighbour(cell, step))
    }

    /// Every run of K cells.
    pub fn stretches(self) -> impl Iterator<Item = impl Iterator<Item = Cell>> {
        let runs = self.cells().flat_map(|c| DIRECTIONS.map(|step| (c, step)));
        runs.filter(move |&(start, step)| self.ray(start, step).nth(self.in_a_row() - 1).is_some())
            .map(move |(start, step)| self.ray(start, step).take(self.in_a_row()))
    }

    /// The runs of K cells that hold this cell.
    pub fn stretches_through(self, cell: Cell) -> Vec<Vec<Cell>> {
        let mut stretches = Vec::new();
        for (across, down) in DIRECTIONS {
            for start in self.ray(cell, (-across, -down)).take(self.in_a_row()) {
                stretches.push(
                    self.ray(start, (across, down))
                        .take(self.in_a_row())
                        .collect(),
                );
            }
        }
        stretches.retain(|stretch: &Vec<_>| stretch.len() == self.in_a_row());
        stretches
    }

    pub fn contains(self, cell: Cell) -> bool {
        cell.column() < self.width && cell.row() < self.height
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_index_is_row_times_width_plus_column() {
        let board = Board::new(4, 3, 3).unwrap();
        for (index, column, row) in [(0, 0, 0), (3, 3, 0), (4, 0, 1), (6, 2, 1), (11, 3, 2)] {
            let cell = board.cell(index).unwrap();
            assert_eq!((cell.column(), cell.row()), (column, row));
            assert_eq!(board.index(Cell::new(column, row)), Ok(index));
        }
    }

    #[test]
    fn cells_past_either_edge_are_refused() {
        let board = Board::new(4, 3, 3).unwrap();
        for cell in [Cell::new(4, 0), Cell::new(0, 3), Cell::new(255, 255)] {
            assert_eq!(board.index(cell).unwrap_err().code(), "bad-cell");
        }
        for index in [12, 256, usize::MAX] {
            assert_eq!(board.cell(index).unwrap_err().code(), "bad-cell");
        }
    }

    #[test]
    fn a_shape_out_of_range_is_named() {
        for ((width, height, in_a_row), message) in [
            ((2, 3, 3), "the board's width must be 3 to 20, not 2"),
            ((259, 3, 3), "the board's width must be 3 to 20, not 259"),
            ((3, 21, 3), "the board's height must be 3 to 20, not 21"),
            ((9, 9, 2), "the number in a row must be 3 to 8, not 2"),
            ((9, 9, 9), "the number in a row must be 3 to 8, not 9"),
            ((4, 3, 5), "5 in a row does not fit on a 4x3 board"),
        ] {
            let error = Board::new(width, height, in_a_row).unwrap_err();
            assert_eq!(error.to_string(), message);
        }
    }

    #[test]
    fn a_line_need_only_fit_the_longer_side() {
        assert_eq!(Board::new(3, 8, 8).map(Board::in_a_row), Ok(8));
    }
}
