//! Sending a link, by the clipboard or the share sheet.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::share::share;
use super::{address, boxes};
use crate::app::{Event, GameEvent, Route};
use crate::i18n::{Caption, Message, SheetMessage, Words};
use crate::web::page::dom::{find, set_words};
use crate::web::page::tab::Page;
use crate::web::page::{announce, dialogs, routes};

#[wasm_bindgen]
extern "C" {
    // It throws where there is no clipboard, as on plain HTTP.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_to_clipboard(text: &str) -> Result<Promise, JsValue>;
}

/// Returns whether the text is on the clipboard. It asks at once, as Safari allows that only during a click.
pub fn copy(text: &str) -> impl Future<Output = bool> + use<> {
    let asked = write_to_clipboard(text);
    async { async { JsFuture::from(asked?).await }.await.is_ok() }
}

/// What to do with a link that has been copied.
fn advice() -> &'static dyn Words {
    match address::is_on_the_web() {
        true => &Caption::SendTheLink,
        false => &Message::LinkCopiedFromDisk,
    }
}

/// Readies a link to be copied by hand.
fn select(field: &str) {
    if let Some(field) = find(field) {
        field.focus();
        field.control().select();
    }
}

fn report_copied(page: &'static Page) {
    let has_address = address::is_on_the_web();
    page.send(Event::Game(GameEvent::LinkCopied { has_address }));
}

/// Puts the game's address on the clipboard. Settings shows it too, and opens if that fails.
pub fn copy_link(page: &'static Page) {
    let link = address::with_link(&page.app.borrow().link_to_send());
    let copied = copy(&link);
    spawn_local(async move {
        let is_copied = copied.await;
        let result = match is_copied {
            true if !dialogs::is_open("#settings") => return report_copied(page),
            true => advice(),
            false if address::is_on_the_web() => &Caption::CopyTheLink,
            false => &Caption::CopyTheLinkFromDisk,
        };
        if !is_copied {
            routes::go(page, Route::Dialog("settings".into())).await;
        }
        // The sheet may have failed to load, which the page has then said.
        if !dialogs::is_open("#settings") {
            return;
        }
        boxes::show_copy_result(&link, result);
        if !is_copied {
            select("#game-link");
        }
        announce::say(result);
    });
}

/// Sends the link that a friend is waiting for.
pub fn send_turn(page: &'static Page) {
    let link = address::with_link(&page.app.borrow().turn_to_send());
    send(page, link, true);
}

/// Sends a link by the share sheet if it `may_share`, or else copies it. If that fails, Invite
/// shows it.
pub fn send(page: &'static Page, link: String, may_share: bool) {
    let sent = share(
        may_share.then_some(if address::is_on_the_web() {
            "url"
        } else {
            "text"
        }),
        link,
    );
    spawn_local(async move {
        let result = match sent.await {
            None => return,
            Some(true) if !dialogs::is_open("#invite") => return report_copied(page),
            Some(true) => advice(),
            Some(false) => {
                if !dialogs::is_open("#invite") {
                    routes::go(page, Route::Invite { is_turn: true }).await;
                }
                select("dialog[open] #invite-link");
                &SheetMessage::CopyByHand
            }
        };
        if dialogs::is_open("#invite") {
            set_words("#invite-result", result);
            announce::say(result);
        }
    });
}
