//! Clicks, taps and keys on the board. Only `click` places a mark: the browser sends exactly one
//! for a press of any kind.

use std::cell::Cell as Shared;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{KeyboardEvent, PointerEvent};

use super::Page;
use super::dom::{DomResult, listen, patch};
use crate::app::Event;
use crate::rules::Cell;

const DOUBLE_TAP_MS: f64 = 450.0;

pub fn bind(page: &Rc<Page>) -> DomResult {
    let repeats = Rc::new(Repeats::default());
    let watcher = Rc::clone(&repeats);
    listen(&page.dom.board, "pointerdown", move |event| {
        let pointer = event.unchecked_into::<PointerEvent>().pointer_type();
        watcher.by_touch.set(pointer != "mouse");
        Ok(())
    })?;

    for &(cell, ref button) in &page.dom.cells {
        let (on_click, on_key, on_focus) = (page.clone(), page.clone(), page.clone());
        let repeats = Rc::clone(&repeats);
        listen(button, "click", move |event| {
            let repeat = repeats.is_repeat(cell, event.unchecked_ref());
            on_click.send(Event::Press { cell, repeat })
        })?;
        listen(button, "keydown", move |event| {
            key_down(&on_key, cell, event.unchecked_ref())
        })?;
        listen(button, "focus", move |_| move_tab_stop(&on_focus, cell))?;
    }
    Ok(())
}

/// Tells the second half of a double click or tap from a press of its own.
#[derive(Default)]
struct Repeats {
    by_touch: Shared<bool>,
    last_tap: Shared<Option<(Cell, f64)>>,
}

impl Repeats {
    fn is_repeat(&self, cell: Cell, click: &PointerEvent) -> bool {
        // `detail` counts a mouse's clicks, and is 0 for a key. Phones disagree on it: some never
        // count taps, and others count taps on neighbouring cells together.
        if !self.by_touch.get() || click.detail() == 0 {
            return click.detail() > 1;
        }
        let now = click.time_stamp();
        let before = self.last_tap.replace(Some((cell, now)));
        before.is_some_and(|(other, then)| other == cell && now - then < DOUBLE_TAP_MS)
    }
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
    let board = page.app.borrow().view().settings.board();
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
