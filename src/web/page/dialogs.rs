//! Opening and closing dialogs. One is open at a time.

use super::dom::{all, find, one, or_throw};

/// In another site's frame, `autofocus` would be refused with an error.
pub fn open(selector: &str) {
    close_all();
    let dialog = one(selector);
    or_throw(dialog.dialog().show_modal());
    dialog.one("h2").focus();
    note_whether_open();
}

pub fn is_open(selector: &str) -> bool {
    one(selector).dialog().open()
}

pub fn close_all() {
    for dialog in all("dialog[open]") {
        dialog.dialog().close();
    }
    note_whether_open();
}

/// Dialogs have buttons of the same names as the offers under the board.
pub fn note_whether_open() {
    one(".messages").set_class("behind-dialog", find("dialog[open]").is_some());
}
