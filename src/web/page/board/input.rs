//! Clicks, taps and keys on the board. Only `click` places a mark: the browser sends exactly one
//! for a press of any kind.

use super::focus::{self, move_tab_stop};
use crate::app::{Event, Press};
use crate::rules::Cell;
use crate::web::page::dom::{attribute_at, one, plain_key};
use crate::web::page::tab::Page;

pub fn bind(page: &'static Page) {
    page.board.borrow_mut().take_over(page.callback(click));
    // Discs hover over the names of the columns, so a tap there drops one.
    page.on("#column-names", "click", click);
    page.on("#board", "keydown", |page, event| {
        if let Some(cell) = cell_for_key(page, event) {
            event.prevent_default();
            focus::button(cell).focus();
        }
    });
    for kind in ["pointerover", "pointerout"] {
        page.on("#board, #column-names", kind, |page, event| {
            if let Ok(mut board) = page.board.try_borrow_mut() {
                board.pointer = cell_of(event).filter(|_| event.type_() == "pointerover");
                board.follow_pointer();
            }
        });
    }
    for kind in ["focusin", "focusout"] {
        page.on("#board", kind, |page, event| {
            if let Some(cell) = cell_of(event).filter(|_| event.type_() == "focusin") {
                move_tab_stop(cell);
            }
            // The focus also moves while the board is being drawn.
            if let Ok(mut board) = page.board.try_borrow_mut() {
                board.follow_pointer();
            }
        });
    }
}

fn click(page: &'static Page, event: &web_sys::Event) {
    let Some(cell) = cell_of(event).filter(|_| page.busy.get() == 0) else {
        return;
    };
    // Safari gives a clicked button no focus.
    move_tab_stop(cell);
    let clicks = page.clicks.borrow();
    let press = Press {
        cell,
        is_repeat: clicks.is_repeat,
        is_imprecise: clicks.is_imprecise,
    };
    drop(clicks);
    page.send(Event::Press(press));
}

fn cell_of(event: &web_sys::Event) -> Option<Cell> {
    let name = attribute_at(event, "data-cell").or_else(|| attribute_at(event, "data-above"));
    name?.parse().ok()
}

fn cell_for_key(page: &'static Page, event: &web_sys::Event) -> Option<Cell> {
    let down = if one("#game").is(".flipped") { -1 } else { 1 };
    let (step, most_steps) = match plain_key(event)?.as_str() {
        "ArrowLeft" => ((-1, 0), 1),
        "ArrowRight" => ((1, 0), 1),
        "ArrowUp" => ((0, -down), 1),
        "ArrowDown" => ((0, down), 1),
        "Home" => ((-1, 0), usize::MAX),
        "End" => ((1, 0), usize::MAX),
        "PageUp" => ((0, -down), usize::MAX),
        "PageDown" => ((0, down), usize::MAX),
        _ => return None,
    };
    let drawing = page.board.borrow();
    let ray = drawing.board().ray(cell_of(event)?, step);
    let reached = ray.take(most_steps.saturating_add(1)).last()?;
    // Up and down reach every cell, so that each can be read.
    if step.1 == 0 {
        drawing.aim(reached)
    } else {
        Some(reached)
    }
}
