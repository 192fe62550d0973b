//! The pictures of the menu and the chapters, which `www/puzzles/sheet.html` describes.

use crate::record::read_moves;
use crate::rules::{Cell, Look};
use crate::store::Preferences;
use crate::web::page::board::paths::{self, CELL};
use crate::web::page::dom::{Node, one};
use crate::web::page::games::draw::position_of;
use crate::web::page::games::picture::picture;

pub fn picture_of(key: &str, preferences: &Preferences) -> Node {
    let idea = one(&format!("[data-idea={key}]"));
    let Some(position) = position_of(&idea, "data-position") else {
        return idea.one("svg").copy();
    };
    let cells = |name| {
        let names = idea.get_attribute(name).unwrap_or_default();
        Vec::from_iter(read_moves(&names).flatten())
    };
    let picture = picture(&position, preferences.look(Look::of(position.settings())));
    if let [first, last] = cells("data-corners")[..] {
        let (left, top) = corner(first);
        let (right, bottom) = corner(last);
        let (width, height) = (right + CELL - left, bottom + CELL - top);
        picture.set("viewBox", &format!("{left} {top} {width} {height}"));
    }
    let key_move = position.moves().last().copied();
    picture
        .one(".lit")
        .set("d", &paths::squares(&cells("data-lit")));
    picture
        .one(".key")
        .set("d", &paths::squares(key_move.as_slice()));
    picture
}

fn corner(cell: Cell) -> (usize, usize) {
    (
        usize::from(cell.column()) * CELL,
        usize::from(cell.row()) * CELL,
    )
}
