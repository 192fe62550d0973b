//! The box that shows a copied link.

use super::address;
use crate::i18n::Words;
use crate::web::page::dom::{find, one, set_words};
use crate::web::page::frame::Frame;

pub fn show_copy_result(link: &str, result: &dyn Words) {
    one("#game-link").control().set_value(link);
    set_words("#copy-result", result);
    one("#copied").set_hidden(false);
}

/// It goes when its link is out of date, and does not come back with its sheet.
pub fn draw(frame: &Frame) {
    let is_outdated =
        || one("#game-link").control().value() != address::with_link(&frame.app.link_to_send());
    if !one("#copied").hidden() && (frame.has_opened("settings") || is_outdated()) {
        hide_copied();
    }
}

pub fn hide_copied() {
    find("#copied").inspect(|it| it.set_hidden(true));
}
