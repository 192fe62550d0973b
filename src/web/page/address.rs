//! Links into and out of the page.

use js_sys::{Function, Promise};
use wasm_bindgen::prelude::*;

use super::dom::{one, or_throw, set_text, window};
use super::{Page, announce, controls};
use crate::app::Event;

#[wasm_bindgen]
extern "C" {
    // Throws where there is no clipboard, as on plain HTTP.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_to_clipboard(text: &str) -> Result<Outcome, JsValue>;

    #[wasm_bindgen(extends = Promise)]
    type Outcome;

    #[wasm_bindgen(method, js_name = then)]
    fn either(this: &Outcome, on_success: &Function, on_failure: &Function);
}

/// Opens the link in the address bar, now and whenever another arrives.
pub fn follow_links(page: &'static Page) {
    page.listen(&window(), "hashchange", |page, _| open_link(page));
    open_link(page);
}

/// Puts the game's address on the clipboard. Settings shows it too, and opens if that fails.
pub fn copy_link(page: &'static Page) {
    let link = full_link(page);
    one("#game-link").control().set_value(&link);
    match write_to_clipboard(&link) {
        Ok(outcome) => outcome.either(
            &page.callback(|page, _| report_copy(page, true)),
            &page.callback(|page, _| report_copy(page, false)),
        ),
        Err(_) => report_copy(page, false),
    }
}

pub fn hide_copied_link() {
    one("#copied").set_hidden(true);
}

pub fn hide_outdated_link(page: &Page) {
    if !one("#copied").hidden() && one("#game-link").control().value() != full_link(page) {
        hide_copied_link();
    }
}

fn full_link(page: &Page) -> String {
    format!("{}#{}", split_address().0, page.app.borrow().link())
}

fn open_link(page: &Page) {
    let (address, link) = split_address();
    if !link.is_empty() {
        // Out of the address bar, or a reload would open it again over the moves made since.
        let history = or_throw(window().history());
        or_throw(history.replace_state_with_url(&JsValue::NULL, "", Some(&address)));
        page.send(Event::OpenLink(link));
    }
}

fn report_copy(page: &Page, is_copied: bool) {
    let settings = one("#settings");
    if is_copied && !settings.dialog().open() {
        return page.send(Event::LinkCopied);
    }
    let result = if is_copied {
        "Link copied. Send it to a friend."
    } else {
        "This browser did not copy the link. Copy it from here:"
    };
    set_text("#copy-result", result);
    one("#copied").set_hidden(false);
    if !is_copied {
        if !settings.dialog().open() {
            controls::open_settings();
        }
        let field = one("#game-link");
        field.focus();
        field.control().select();
    }
    announce::say(result);
}

/// What stands before and after the `#`.
fn split_address() -> (String, String) {
    let whole = or_throw(window().location().href());
    let (address, link) = whole.split_once('#').unwrap_or((&whole, ""));
    (address.into(), link.into())
}
