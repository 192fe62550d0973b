//! Draws the small boards of a rule set that has them, over the cells.

use crate::app::BoardView;
use crate::rules::{Access, SmallBoard};
use crate::web::page::dom::{all, one};
use crate::web::page::marks;

const BOARDS: &str = "#small-boards > div";

pub fn draw(view: &BoardView) {
    let boards = &view.overlay.small_boards;
    let holder = one("#small-boards");
    holder.set_hidden(boards.is_empty());
    marks::colour(
        &holder,
        view.look,
        boards.first().map(|_| view.position.mover()),
    );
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
        marks::colour(element, view.look, owner);
        marks::show(element, view.look, owner);
    }
}

/// Frames the board that a move would send the opponent to, or all open ones if it would name none.
pub fn show_destination(sends: Option<Option<SmallBoard>>) {
    for (place, element) in (0..).zip(all(BOARDS)) {
        let is_destination = sends.is_some_and(|to| match to {
            Some(board) => board == SmallBoard(place),
            None => element.is("[data-access=playable], [data-access=waiting]"),
        });
        element.set_class("destination", is_destination);
    }
}
