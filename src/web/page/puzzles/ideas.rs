//! The pictures of the menu and the chapters, which `www/puzzles/sheet.html` describes.

use crate::record::read_moves;
use crate::rules::Cell;
use crate::web::page::board::paths::CELL;
use crate::web::page::dom::{Node, from_template, one};
use crate::web::page::games::draw::position_of;
use crate::web::page::games::picture::picture;

pub fn picture_of(key: &str) -> Node {
    let idea = one(&format!("[data-idea={key}]"));
    let Some(position) = position_of(&idea, "data-position") else {
        return idea.one("svg").copy();
    };
    let cells = |name| {
        let names = idea.get_attribute(name).unwrap_or_default();
        Vec::from_iter(read_moves(&names).flatten())
    };
    let (picture, squares) = (
        picture(&position),
        from_template("#squares-template").one("g"),
    );
    if let [first, last] = cells("data-corners")[..] {
        let (left, top) = corner(first);
        let (right, bottom) = corner(last);
        let (width, height) = (right + CELL - left, bottom + CELL - top);
        picture.set("viewBox", &format!("{left} {top} {width} {height}"));
    }
    let key_move = position.moves().last().copied();
    squares.one(".lit").set("d", &path(&cells("data-lit")));
    squares.one(".key").set("d", &path(key_move.as_slice()));
    squares.put_before(&picture.one(".lines"));
    picture
}

fn corner(cell: Cell) -> (usize, usize) {
    (
        usize::from(cell.column()) * CELL,
        usize::from(cell.row()) * CELL,
    )
}

fn path(cells: &[Cell]) -> String {
    let corners = cells.iter().map(|&cell| corner(cell));
    corners
        .map(|(x, y)| format!("M{x} {y}h{CELL}v{CELL}h-{CELL}z"))
        .collect()
}
