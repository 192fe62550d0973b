//! Draws one cell, and names it for screen readers.

use super::focus::button;
use super::notes;
use crate::app::{CellNote, CellSign, CellView};
use crate::i18n::{Caption, Mark, Message};
use crate::rules::{Cell, Look};
use crate::web::page::dom::Node;
use crate::web::page::marks;
use crate::web::page::words::words;

/// Plays a refused cell's animation from its start.
pub fn nudge(cell: Cell) {
    let button = button(cell);
    button.set_class("nudged", false);
    // Reading a size makes the browser notice that the class has gone.
    button.offset_width();
    button.set_class("nudged", true);
}

pub fn draw_cell(button: &Node, look: Look, view: CellView, old: Option<CellView>) {
    let classes = |view: CellView| {
        [
            ("legal", view.is_legal),
            ("winning", view.is_winning),
            ("last", view.is_last),
            ("ghost", view.ghost.is_some()),
            ("leaving", view.sign == Some(CellSign::Leaving)),
            // A later move of a line may stand there.
            (
                "forbidden",
                view.sign == Some(CellSign::Forbidden) && view.note.imagined.is_none(),
            ),
        ]
    };
    let old_classes = old.map(classes).unwrap_or_default();
    for ((class, is_on), (_, was_on)) in classes(view).into_iter().zip(old_classes) {
        if is_on != was_on {
            button.set_class(class, is_on);
        }
    }
    // The end of a game changes only `is_legal` in most cells.
    if old.is_some_and(|old| {
        view == CellView {
            is_legal: view.is_legal,
            ..old
        }
    }) {
        return;
    }
    let cell = view.cell;
    name_cell(button, view);
    let drawn = |view: CellView| view.mark.or(view.ghost).or(view.note.imagined);
    let is_new = (drawn(view), view.mark) != old.map_or((None, None), |old| (drawn(old), old.mark));
    if is_new {
        marks::colour(button, look, drawn(view));
        let was_leaving = old.is_some_and(|old| old.sign == Some(CellSign::Leaving));
        match drawn(view) {
            None if was_leaving => button.one(".mark").set_class("gone", true),
            None => button.clear(),
            Some(player) => {
                let piece = marks::drawing(look, player);
                // Only the move that has just been made is seen to arrive.
                piece.set_class("arriving", view.is_last);
                piece.set_style("--row", &cell.row());
                button.clear();
                button.append(&piece);
            }
        }
    }
    let old_note = old.map(|old| old.note).unwrap_or_default();
    let is_stale = view.note != old_note || (is_new && view.note != CellNote::default());
    if is_stale {
        notes::draw(button, view.note);
    }
    if old.is_some() {
        button.set_class("nudged", false);
    }
}

pub fn name_cell(button: &Node, view: CellView) {
    let cell = view.cell;
    button.set_label(&match view.mark.map(Mark) {
        Some(mark) => Caption::HeldCell { cell, mark },
        None => Caption::EmptyCell { cell },
    });
    button.patch("aria-description", view.sign.map(describe).as_deref());
}

fn describe(sign: CellSign) -> String {
    match sign {
        CellSign::Leaving => words(&Caption::CellLeaving),
        CellSign::Barred => words(&Caption::CellBarred),
        CellSign::Forbidden => words(&Caption::CellForbidden),
        CellSign::Sends(board) => words(&Message::WouldSend { board }),
    }
}
