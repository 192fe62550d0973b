//! Clicks, taps and keys on the board. Only `click` places a mark: the browser sends exactly one
//! for a press of any kind.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::Page;
use super::dom::{DomResult, listen, patch};
use crate::app::Event;
use crate::rules::Cell;

pub fn bind(page: &Rc<Page>) -> DomResult {
    for &(cell, ref button) in &page.dom.cells {
        let (on_click, on_key, on_focus) = (page.clone(), page.clone(), page.clone());
        listen(button, "click", move |_| {
            let repeat = on_click.double_clicks.borrow().is_repeat;
            on_click.send(Event::Press { cell, repeat })
        })?;
        listen(button, "keydown", move |event| {
            key_down(&on_key, cell, event.unchecked_ref())
        })?;
        listen(button, "focus", move |_| move_tab_stop(&on_focus, cell))?;
    }
    Ok(())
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
        _ => return Ok(()),
    };
    event.prevent_default();
    let board = page.app.borrow().settings().board();
    let target = board.ray(cell, step).skip(1).take(most_steps).last();
    page.dom.button(target.unwrap_or(cell))?.focus()
}

/// The board is one tab stop: the cell that last had the focus.
fn move_tab_stop(page: &Page, to: Cell) -> DomResult {
    page.dom.cells.iter().try_for_each(|(cell, button)| {
        patch(
            button,
            "tabindex",
            Some(if *cell == to { "0" } else { "-1" }),
        )
    })
}
