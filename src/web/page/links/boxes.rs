//! The box that shows a copied link.

use crate::i18n::Words;
use crate::web::page::dom::{one, set_words};

pub fn show_copy_result(result: &dyn Words) {
    set_words("#copy-result", result);
    one("#copied").set_hidden(false);
}

pub fn hide_outdated_link(current: impl FnOnce() -> String) {
    if !one("#copied").hidden() && one("#game-link").control().value() != current() {
        hide_copied();
    }
}

pub fn hide_copied() {
    one("#copied").set_hidden(true);
}
