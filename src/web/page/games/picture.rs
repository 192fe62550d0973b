//! A position, small.

use crate::rules::{Cell, Position};
use crate::web::page::board::paths::{self, CELL};
use crate::web::page::dom::{Node, from_template};
use crate::web::page::marks;

/// Around a mark, in its cell.
const MARGIN: usize = 1;

pub fn picture(position: &Position) -> Node {
    let picture = without_marks(position);
    add_marks(&picture, position);
    picture
}

pub fn without_marks(position: &Position) -> Node {
    let (picture, board) = (
        from_template("#picture-template"),
        position.settings().board(),
    );
    let (left, width) = span(position.moves(), Cell::column, board.width());
    let (top, height) = span(position.moves(), Cell::row, board.height());
    picture.set("viewBox", &format!("{left} {top} {width} {height}"));
    picture.one(".lines").set("d", &paths::grid(board, 1));
    let frames = match position.moves().last() {
        _ if !position.overlay().small_boards.is_empty() => paths::grid(board, 3),
        Some(&last) if position.settings().rules().outline().is_by_column => {
            paths::arrow_onto(last)
        }
        _ => paths::strikes(&position.winning_lines()),
    };
    picture.one(".frames").set("d", &frames);
    picture
}

fn add_marks(picture: &Node, position: &Position) {
    let overlay = position.overlay();
    for cell in position.settings().board().cells() {
        let Some(player) = position.mark(cell) else {
            continue;
        };
        let mark = marks::drawing(player);
        marks::colour(&mark, Some(player));
        mark.set_class("leaving", overlay.leaving == Some(cell));
        mark.set_printed("x", &(usize::from(cell.column()) * CELL + MARGIN));
        mark.set_printed("y", &(usize::from(cell.row()) * CELL + MARGIN));
        for side in ["width", "height"] {
            mark.set_printed(side, &(CELL - 2 * MARGIN));
        }
        picture.append(&mark);
    }
}

/// The start and length of what is shown along one side: the marks, and half a cell around them.
/// On the whole of a big board they would be specks.
fn span(marks: &[Cell], line_of: fn(Cell) -> u8, lines: usize) -> (usize, usize) {
    let places = marks.iter().map(|&cell| usize::from(line_of(cell)) * CELL);
    let start = places.clone().min().unwrap_or(0).saturating_sub(CELL / 2);
    let end = places
        .max()
        .map_or(usize::MAX, |last| last + CELL + CELL / 2);
    (start, end.min(lines * CELL) - start)
}
