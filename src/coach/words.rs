//! Cells as the coach names them.

use crate::rules::{Board, Cell};

const CLASSIC_PLACES: [&str; 9] = [
    "top left",
    "top middle",
    "top right",
    "middle left",
    "the centre",
    "middle right",
    "bottom left",
    "bottom middle",
    "bottom right",
];

pub(super) const A_FORK: &str = "a fork: two ways to win at once";

/// `h8`, or on a board of 3 by 3 `top middle (b1)`.
pub(super) fn place(board: Board, cell: Cell) -> String {
    match (board.width(), board.height()) {
        (3, 3) => format!("{} ({cell})", CLASSIC_PLACES[board.offset(cell)]),
        _ => cell.to_string(),
    }
}

/// `a1, b1 or c1`.
pub(super) fn any_of(board: Board, cells: &[Cell]) -> String {
    let mut text = String::new();
    for (number, &cell) in cells.iter().enumerate() {
        text += match number {
            0 => "",
            _ if number + 1 == cells.len() => " or ",
            _ => ", ",
        };
        text += &place(board, cell);
    }
    text
}
