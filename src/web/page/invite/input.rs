//! Opening the invitation, and sending its link by the share sheet or the clipboard.

use js_sys::{Object, Reflect};
use wasm_bindgen::prelude::*;

use crate::app::{Event, LiveEvent};
use crate::text::{Caption, Message, Words};
use crate::web::page::dom::{Promise, find, one, or_throw, set_text, set_words, window};
use crate::web::page::links::address;
use crate::web::page::links::input::copy_text;
use crate::web::page::tab::Page;
use crate::web::page::{announce, dialogs};

#[wasm_bindgen]
extern "C" {
    // Throws where there is no share sheet.
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    fn open_share_sheet(content: &Object) -> Result<Promise, JsValue>;
}

pub fn bind(page: &'static Page) {
    page.on("[data-extra=invite]", "click", |page, _| open(page));
    page.on("[data-extra=send-link], #share", "click", |page, _| {
        share(page)
    });
    page.on("#copy-invitation", "click", |page, _| copy(page));
    page.on("#invite-link", "focus", |_, _| {
        one("#invite-link").control().select()
    });
    page.on("#invite-link", "copy", |page, _| keep_to_seat(page));
    page.on("#scanned", "click", |page, _| keep_to_seat(page));
    page.on("#play-live", "click", |page, _| {
        let allows_hints = find("#live-hints:checked").is_some();
        page.send(Event::Live(LiveEvent::Begin { allows_hints }));
    });
    let navigator = or_throw(Reflect::get(&window(), &"navigator".into()));
    one("#share").set_hidden(!or_throw(Reflect::has(&navigator, &"share".into())));
}

pub fn link(page: &Page) -> String {
    address::with_link(&page.app.borrow().invitation())
}

fn open(page: &'static Page) {
    set_text("#invite-result", "");
    page.open_dialog("#invite");
}

/// Only sending the link begins a game by link. A look at the dialog changes nothing.
fn keep_to_seat(page: &'static Page) {
    if !page.app.borrow().is_live() {
        page.send(Event::PlayByLink);
    }
}

fn share(page: &'static Page) {
    keep_to_seat(page);
    let (content, kind) = (
        Object::new(),
        if address::is_on_the_web() {
            "url"
        } else {
            "text"
        },
    );
    or_throw(Reflect::set(&content, &kind.into(), &link(page).into()));
    let Ok(outcome) = open_share_sheet(&content) else {
        return copy(page);
    };
    let on_failure = page.callback(|page, error| {
        // A frame may be refused the sheet. Closing it is no failure.
        if Reflect::get(error, &"name".into()).is_ok_and(|name| name != "AbortError") {
            copy(page);
        }
    });
    outcome.either(&page.callback(|_, _| {}), &on_failure);
}

fn copy(page: &'static Page) {
    keep_to_seat(page);
    copy_text(
        page,
        &link(page),
        |page, _| report_copied(page),
        |page, _| report_not_copied(page),
    );
}

fn report_copied(page: &'static Page) {
    match (dialogs::is_open("#invite"), address::is_on_the_web()) {
        (true, true) => report(&Caption::SendTheLink),
        (true, false) => report(&Message::LinkCopiedFromDisk),
        (false, has_address) => page.send(Event::LinkCopied { has_address }),
    }
}

fn report_not_copied(page: &'static Page) {
    if !dialogs::is_open("#invite") {
        open(page);
    }
    one("#invite-link").focus();
    report(&Caption::CopyByHand);
}

fn report(result: &dyn Words) {
    set_words("#invite-result", result);
    announce::say(result);
}
