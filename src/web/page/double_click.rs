//! Keeps a double click or tap to one action, wherever its second half lands.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent, PointerEvent};

use super::dom::{Dom, DomResult, listen_first};

const DOUBLE_TAP_MS: f64 = 450.0;
/// How far a finger may wander between the halves of a double tap, in CSS pixels.
const DOUBLE_TAP_REACH: i32 = 24;

#[derive(Default)]
pub struct DoubleClicks {
    by_touch: bool,
    last: Option<Click>,
    /// Whether the click now being handled repeats the last, on the same control.
    pub is_repeat: bool,
}

struct Click {
    control: Option<Element>,
    x: i32,
    y: i32,
    time: f64,
}

/// Sees each click before its control does. A second half that lands on another control, as
/// across a grid line or behind a dialog that has just closed, goes no further.
pub fn watch(dom: &Dom) -> DomResult<Rc<RefCell<DoubleClicks>>> {
    let clicks = Rc::new(RefCell::new(DoubleClicks::default()));
    let (on_pointer, on_click) = (clicks.clone(), clicks.clone());
    listen_first(&dom.document, "pointerdown", move |event| {
        let pointer = event.unchecked_into::<PointerEvent>().pointer_type();
        on_pointer.borrow_mut().by_touch = pointer != "mouse";
        Ok(())
    })?;
    listen_first(&dom.document, "click", move |event| {
        on_click.borrow_mut().see(event.unchecked_ref())
    })?;
    Ok(clicks)
}

impl DoubleClicks {
    fn see(&mut self, event: &MouseEvent) -> DomResult {
        let target = event
            .target()
            .and_then(|target| target.dyn_into::<Element>().ok());
        let click = Click {
            control: target.map_or(Ok(None), |target| target.closest("button, label, dialog"))?,
            x: event.client_x(),
            y: event.client_y(),
            time: event.time_stamp(),
        };
        // `detail` counts a mouse's clicks, and is 0 for a key. Phones disagree on it: some never
        // count taps, and others count taps on neighbouring cells together.
        let first_half = self.last.as_ref().filter(|last| match event.detail() {
            0 => false,
            _ if self.by_touch => click.is_second_tap_after(last),
            count => count > 1,
        });
        self.is_repeat = first_half.is_some();
        if first_half.is_some_and(|first| first.control != click.control) {
            event.prevent_default();
            event.stop_propagation();
            // Forgotten, so that someone who keeps on clicking gets through.
            self.last = None;
        } else {
            self.last = Some(click);
        }
        Ok(())
    }
}

impl Click {
    fn is_second_tap_after(&self, first: &Self) -> bool {
        let is_near = (self.x - first.x).abs().max((self.y - first.y).abs()) <= DOUBLE_TAP_REACH;
        self.time - first.time < DOUBLE_TAP_MS && (is_near || self.control == first.control)
    }
}
