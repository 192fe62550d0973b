//! The box that shows a copied link, and the one that takes a pasted link.

use crate::text::{Message, Words};
use crate::web::page::announce;
use crate::web::page::dom::{one, set_text, set_words};

pub fn show_copy_result(result: &dyn Words) {
    set_words("#copy-result", result);
    one("#copied").set_hidden(false);
}

pub fn hide_outdated_link(current: impl FnOnce() -> String) {
    if !one("#copied").hidden() && one("#game-link").control().value() != current() {
        hide_copied();
    }
}

/// Shows why pasted text was refused. The text stays, to be mended.
pub fn refuse_paste(reason: &Message) {
    set_words("#paste-fault", reason);
    one("#paste-fault").scroll_into_view_with_bool(false);
    announce::say(reason);
}

pub fn clear_pasted() {
    one("#pasted").control().set_value("");
    set_text("#paste-fault", "");
}

pub fn hide_copied() {
    one("#copied").set_hidden(true);
}
