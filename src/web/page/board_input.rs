//! Clicks, taps and keys on the board. Only `click` places a mark: the browser sends exactly one
//! for a press of any kind.

use std::rc::Rc;

use js_sys::Function;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::dom::{DomResult, callback, listen, missing, target_in};
use super::{Page, draw_board};
use crate::app::{Event, Press};
use crate::rules::Cell;

/// The click handler for each cell.
pub fn on_click(page: &Rc<Page>) -> Function {
    let page = Rc::clone(page);
    callback(Box::new(move |event| {
        let clicks = page.clicks.borrow();
        let press = Press {
            cell: cell_of(&event)?,
            is_repeat: clicks.is_repeat,
            is_imprecise: clicks.is_imprecise,
        };
        drop(clicks);
        page.send(Event::Press(press))
    }))
}

pub fn bind_keys(page: &Rc<Page>) -> DomResult {
    let board = page.dom.one("#board")?;
    let (on_key, on_focus) = (page.clone(), page.clone());
    listen(&board, "keydown", move |event| {
        key_down(&on_key, cell_of(&event)?, event.unchecked_ref())
    })?;
    // The board is one tab stop: the cell that last had the focus.
    listen(&board, "focusin", move |event| {
        let dom = &on_focus.dom;
        dom.one("#board [tabindex='0']")?.set_tab_index(-1);
        draw_board::button(dom, cell_of(&event)?)?.set_tab_index(0);
        Ok(())
    })
}

fn cell_of(event: &web_sys::Event) -> DomResult<Cell> {
    let name = target_in(event, "[data-cell]")?.and_then(|cell| cell.get_attribute("data-cell"));
    Ok(name.ok_or_else(|| missing("such cell"))?.parse()?)
}

fn key_down(page: &Page, cell: Cell, event: &KeyboardEvent) -> DomResult {
    if event.alt_key() || event.ctrl_key() || event.meta_key() {
        return Ok(());
    }
    let (step, most_steps) = match event.key().as_str() {
        "ArrowLeft" => ((-1, 0), 1),
        "ArrowRight" => ((1, 0), 1),
        "ArrowUp" => ((0, -1), 1),
        "ArrowDown" => ((0, 1), 1),
        "Home" => ((-1, 0), usize::MAX),
        "End" => ((1, 0), usize::MAX),
        "PageUp" => ((0, -1), usize::MAX),
        "PageDown" => ((0, 1), usize::MAX),
        _ => return Ok(()),
    };
    event.prevent_default();
    let board = page.app.borrow().settings().board();
    let target = board.ray(cell, step).skip(1).take(most_steps).last();
    draw_board::button(&page.dom, target.unwrap_or(cell))?.focus()
}
