//! Copying a link, and opening one.

use wasm_bindgen::prelude::*;

use super::{address, boxes};
use crate::app::Event;
use crate::i18n::{Caption, Message, Words};
use crate::web::page::dom::{Promise, one, window};
use crate::web::page::tab::{Handler, Page};
use crate::web::page::{announce, dialogs};

#[wasm_bindgen]
extern "C" {
    // Throws where there is no clipboard, as on plain HTTP.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_to_clipboard(text: &str) -> Result<Promise, JsValue>;
}

pub fn bind(page: &'static Page) {
    page.listen(&window(), "hashchange", |page, _| open_address(page));
    page.on("#settings", "close", |_, _| boxes::hide_copied());
}

pub fn open_address(page: &'static Page) {
    if let Some(link) = address::take_link() {
        page.send(Event::OpenLink(link));
    }
}

/// Puts the game's address on the clipboard. Settings shows it too, and opens if that fails.
pub fn copy_link(page: &'static Page) {
    let link = page.full_link();
    one("#game-link").control().set_value(&link);
    copy_text(
        page,
        &link,
        |page, _| report_copied(page),
        |page, _| report_not_copied(page),
    );
}

pub fn copy_text(page: &'static Page, text: &str, on_copied: Handler, on_failure: Handler) {
    match write_to_clipboard(text) {
        Ok(outcome) => outcome.either(&page.callback(on_copied), &page.callback(on_failure)),
        Err(error) => on_failure(page, error.unchecked_ref()),
    }
}

fn report_copied(page: &'static Page) {
    let has_address = address::is_on_the_web();
    if !dialogs::is_open("#settings") {
        return page.send(Event::LinkCopied { has_address });
    }
    let advice: &dyn Words = match has_address {
        true => &Caption::SendTheLink,
        false => &Message::LinkCopiedFromDisk,
    };
    boxes::show_copy_result(advice);
    announce::say(advice);
}

fn report_not_copied(page: &'static Page) {
    let advice = match address::is_on_the_web() {
        true => Caption::CopyTheLink,
        false => Caption::CopyTheLinkFromDisk,
    };
    boxes::show_copy_result(&advice);
    if !dialogs::is_open("#settings") {
        page.open_dialog("#settings");
    }
    let field = one("#game-link");
    field.focus();
    field.control().select();
    announce::say(&advice);
}
