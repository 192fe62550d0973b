//! The box that shows a copied link, and the one that takes a pasted link.

use crate::text::Words;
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

pub fn clear_pasted() {
    one("#pasted").control().set_value("");
    set_text("#paste-fault", "");
}

pub fn hide_copied() {
    one("#copied").set_hidden(true);
}
