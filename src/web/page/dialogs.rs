//! Opening and closing Settings and How to play.

use super::dom::{all, one, or_throw};

pub fn open_settings() {
    one(".messages").set_class("behind-settings", true);
    or_throw(one("#settings").dialog().show_modal());
}

pub fn open_help() {
    or_throw(one("#help").dialog().show_modal());
}

pub fn close_all() {
    for dialog in all("dialog[open]") {
        dialog.dialog().close();
    }
}
