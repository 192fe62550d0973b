//! Tells what kind of click each is: the second half of a double one, or a finger on a small cell.

use std::mem;

use web_sys::{MouseEvent, PointerEvent};

use super::dom::{Node, target_in, window};

const DOUBLE_TAP_MS: f64 = 450.0;
/// How far a finger may wander between the halves of a double tap, in CSS pixels.
const DOUBLE_TAP_REACH: i32 = 24;
/// About the width of a key on a phone's keyboard, in CSS pixels.
const SMALLEST_CELL_FOR_A_FINGER: f64 = 32.0;

#[derive(Default)]
pub struct Clicks {
    by_touch: bool,
    /// Whether a real finger has come down since the last click.
    by_finger: bool,
    last: Option<Click>,
    /// Whether the click now being handled is the second half of a double one.
    pub is_repeat: bool,
    /// Whether it is a finger's, on a cell that it must see a preview of first.
    pub is_imprecise: bool,
}

struct Click {
    control: Option<Node>,
    x: i32,
    y: i32,
    time: f64,
}

impl Clicks {
    pub fn see_pointer(&mut self, pointer: &PointerEvent) {
        let kind = pointer.pointer_type();
        self.by_touch = kind != "mouse";
        // A screen reader's made-up touch has no size.
        self.by_finger = kind == "touch" && pointer.width() >= 1;
    }

    /// A second half that lands on another control, as across a grid line or behind a dialog that
    /// has just closed, goes no further.
    pub fn see_click(&mut self, event: &MouseEvent) {
        let click = Click {
            control: target_in(event, "button, label, dialog"),
            x: event.client_x(),
            y: event.client_y(),
            time: event.time_stamp(),
        };
        self.is_imprecise = mem::take(&mut self.by_finger)
            && event.detail() > 0
            && click.cell().is_some_and(needs_preview);
        // `detail` counts a mouse's clicks, and is 0 for a key. Phones disagree on it: some never
        // count taps, and others count taps on neighbouring cells together.
        let first_half = self.last.as_ref().filter(|last| match event.detail() {
            0 => false,
            _ if self.by_touch => click.is_second_tap_after(last),
            count => count > 1,
        });
        self.is_repeat = first_half.is_some();
        // From one small cell to the next, a quick tap corrects a preview.
        let corrects = |first: &Click| self.is_imprecise && first.cell().is_some();
        if first_half.is_some_and(|first| first.control != click.control && !corrects(first)) {
            event.prevent_default();
            event.stop_propagation();
            // Forgotten, so that someone who keeps on clicking gets through.
            self.last = None;
        } else {
            self.last = Some(click);
        }
    }
}

impl Click {
    fn cell(&self) -> Option<&Node> {
        self.control.as_ref().filter(|c| c.is("[data-cell]"))
    }

    fn is_second_tap_after(&self, first: &Self) -> bool {
        let is_near = (self.x - first.x).abs().max((self.y - first.y).abs()) <= DOUBLE_TAP_REACH;
        self.time - first.time < DOUBLE_TAP_MS && (is_near || self.control == first.control)
    }
}

/// A finger cannot hover, to see where a move would send the opponent, nor hit a small cell for
/// sure. A pinch can make a cell big enough.
fn needs_preview(cell: &Node) -> bool {
    let zoom = window().visual_viewport().map_or(1.0, |view| view.scale());
    cell.is("#small-boards:not([hidden]) ~ #board *")
        || f64::from(cell.client_width()) * zoom < SMALLEST_CELL_FOR_A_FINGER
}
