//! Opening the invitation, and sending its link by the share sheet or the clipboard.

use crate::app::{Event, LiveEvent};
use crate::i18n::{Caption, ExtrasMessage, Message, Words};
use crate::web::page::dom::{find, one, set_text, set_words};
use crate::web::page::links::address;
use crate::web::page::links::input::copy_text;
use crate::web::page::links::share::{can_share, share};
use crate::web::page::tab::Page;
use crate::web::page::{announce, dialogs};

pub fn bind(page: &'static Page) {
    page.on("[data-extra=invite]", "click", |page, _| open(page));
    page.on("[data-extra=send-link], #share", "click", |page, _| {
        send(page)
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
    one("#share").set_hidden(!can_share());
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

fn send(page: &'static Page) {
    keep_to_seat(page);
    let kind = if address::is_on_the_web() {
        "url"
    } else {
        "text"
    };
    share(page, kind, &link(page), |page, _| copy(page));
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
    report(&ExtrasMessage::CopyByHand);
}

fn report(result: &dyn Words) {
    set_words("#invite-result", result);
    announce::say(result);
}
