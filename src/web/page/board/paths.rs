//! SVG paths over a board.

use crate::rules::{Board, Cell};

/// A cell's side.
pub const CELL: usize = 10;

/// Through each line, and a little past its ends.
pub fn strikes(lines: &[Vec<Cell>]) -> String {
    const OVERSHOOT: i32 = 3;
    let ends = |from: u8, to: u8| {
        let (from, to) = (middle(from), middle(to));
        let past = (to - from).signum() * OVERSHOOT;
        (from - past, to + past)
    };
    let mut path = String::new();
    for line in lines {
        if let [from, .., to] = line[..] {
            let ((x1, x2), (y1, y2)) =
                (ends(from.column(), to.column()), ends(from.row(), to.row()));
            path += &format!("M{x1} {y1}L{x2} {y2}");
        }
    }
    path
}

/// Along a cell's whole column and row.
pub fn crosshair(cell: Cell, board: Board) -> String {
    let (x, y) = (middle(cell.column()), middle(cell.row()));
    format!(
        "M{x} 0V{}M0 {y}H{}",
        board.height() * CELL,
        board.width() * CELL
    )
}

/// Down through the cell above this one.
pub fn arrow_onto(cell: Cell) -> String {
    let (x, tip) = (middle(cell.column()), usize::from(cell.row()) * CELL);
    format!("M{x} {tip}m0-13v12m-3-4l3 4 3-4")
}

/// The lines between the cells, or between blocks of so many.
pub fn grid(board: Board, block: usize) -> String {
    let (width, height) = (board.width() * CELL, board.height() * CELL);
    let mut path = String::new();
    for column in (block..board.width()).step_by(block) {
        path += &format!("M{} 0V{height}", column * CELL);
    }
    for row in (block..board.height()).step_by(block) {
        path += &format!("M0 {}H{width}", row * CELL);
    }
    path
}

/// Of a column or a row.
fn middle(line: u8) -> i32 {
    (usize::from(line) * CELL + CELL / 2) as i32
}
