//! Opening and closing Settings and How to play.

use super::dom::{all, one, or_throw};

pub fn open_settings() {
    one(".messages").set_class("behind-settings", true);
    open("#settings");
}

pub fn open_help() {
    open("#help");
}

pub fn close_all() {
    for dialog in all("dialog[open]") {
        dialog.dialog().close();
    }
}

/// In another site's frame, `autofocus` would be refused with an error.
fn open(selector: &str) {
    let dialog = one(selector);
    or_throw(dialog.dialog().show_modal());
    dialog.one("h2").focus();
}
