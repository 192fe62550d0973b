//! Changes to the settings, and links in and out.

use wasm_bindgen::prelude::*;

use super::{form, link_boxes};
use crate::app::Event;
use crate::text::{Caption, Message, Words};
use crate::web::page::dom::{Promise, document, enter, one, target_in};
use crate::web::page::tab::Page;
use crate::web::page::{address, announce, dialogs};

#[wasm_bindgen]
extern "C" {
    // Throws where there is no clipboard, as on plain HTTP.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_to_clipboard(text: &str) -> Result<Promise, JsValue>;
}

pub fn bind(page: &'static Page) {
    page.listen(&document(), "change", |page, event| {
        let control = target_in(event, "input, select");
        if let Some(choice) = control.as_ref().and_then(form::read) {
            page.send(Event::Choose(choice));
        }
    });
    page.on("#level", "focus", |page, _| page.send(Event::LookAtLevels));
    // The box is a text area, as a move list may have line breaks, but Enter opens what is in it.
    page.on("#pasted", "keydown", |page, event| {
        if enter(event).is_some_and(|key| !key.shift_key()) {
            event.prevent_default();
            paste(page);
        }
    });
    page.on("#settings", "close", |_, _| {
        one(".messages").set_class("behind-settings", one("#settings").dialog().open());
        link_boxes::clear();
    });
}

pub fn open(page: &Page) {
    dialogs::open_settings();
    page.send(Event::LookAtLevels);
}

pub fn paste(page: &Page) {
    page.send(Event::Paste(one("#pasted").control().value()));
}

/// Puts the game's address on the clipboard. Settings shows it too, and opens if that fails.
pub fn copy_link(page: &'static Page) {
    let link = page.full_link();
    one("#game-link").control().set_value(&link);
    match write_to_clipboard(&link) {
        Ok(outcome) => outcome.either(
            &page.callback(|page, _| report_copied(page)),
            &page.callback(|page, _| report_not_copied(page)),
        ),
        Err(_) => report_not_copied(page),
    }
}

fn report_copied(page: &Page) {
    let has_address = address::is_on_the_web();
    if !one("#settings").dialog().open() {
        return page.send(Event::LinkCopied { has_address });
    }
    let advice: &dyn Words = match has_address {
        true => &Caption::SendTheLink,
        false => &Message::LinkCopiedFromDisk,
    };
    link_boxes::show_copy_result(advice);
    announce::say(advice);
}

fn report_not_copied(page: &Page) {
    let advice = match address::is_on_the_web() {
        true => Caption::CopyTheLink,
        false => Caption::CopyTheLinkFromDisk,
    };
    link_boxes::show_copy_result(&advice);
    if !one("#settings").dialog().open() {
        open(page);
    }
    let field = one("#game-link");
    field.focus();
    field.control().select();
    announce::say(&advice);
}
