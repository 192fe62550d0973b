//! A timer that is set again and again.

use std::cell::Cell;

use js_sys::Function;

use super::dom::{or_throw, window};

#[derive(Default)]
pub struct Timer(Cell<i32>);

impl Timer {
    /// Calls back in so many milliseconds, in place of any call that is still to come.
    pub fn set(&self, callback: &Function, ms: i32) {
        window().clear_timeout_with_handle(self.0.get());
        let handle = window().set_timeout_with_callback_and_timeout_and_arguments_0(callback, ms);
        self.0.set(or_throw(handle));
    }
}
