//! Draws the small boards of a rule set that has them, over the cells.

use crate::app::{CellSign, CellView, View};
use crate::rules::{Access, SmallBoard};
use crate::web::page::dom::{all, one};
use crate::web::page::marks;

const BOARDS: &str = "#small-boards > div";

pub fn draw(view: &View) {
    let boards = &view.signs.small_boards;
    let holder = one("#small-boards");
    holder.set_hidden(boards.is_empty());
    marks::colour(&holder, boards.first().map(|_| view.mover));
    let in_lines = view.winning_lines.concat();
    for (element, &(board, access)) in all(BOARDS).iter().zip(boards) {
        let (name, owner) = match access {
            Access::Playable => ("playable", None),
            Access::Waiting => ("waiting", None),
            Access::Won(owner) => ("won", Some(owner)),
            Access::Full => ("full", None),
        };
        element.set("data-access", name);
        element.set_class(
            "winning",
            in_lines.iter().any(|&cell| SmallBoard::of(cell) == board),
        );
        if element.get_attribute("data-player") != owner.map(|owner| owner.to_string()) {
            marks::colour(element, owner);
            marks::show(element, owner);
        }
    }
}

/// Frames the boards in which the opponent could answer a move on this cell.
pub fn show_destination(from: Option<CellView>) {
    for (place, element) in (0..).zip(all(BOARDS)) {
        let is_destination = match from.and_then(|view| view.sign) {
            Some(CellSign::Sends(Some(board))) => board == SmallBoard(place),
            Some(CellSign::Sends(None)) => {
                element.is("[data-access=playable], [data-access=waiting]")
            }
            _ => false,
        };
        element.set_class("destination", is_destination);
    }
}
