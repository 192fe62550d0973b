use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::draw::ENTRY;
use super::requests::Request;
use crate::app::ReadOut;
use crate::rules::Player;
use crate::web::page::board::focus::{TAB_STOP, cell_of, take_focus};
use crate::web::page::dom::{attribute_at, one, plain_key};
use crate::web::page::parts::ask_by_ear;
use crate::web::page::tab::Page;

pub fn bind(page: &'static Page) {
    page.on("#typing", "submit", |page, event| {
        event.prevent_default();
        // What is refused stays, to be mended or typed over.
        let entry = one(ENTRY);
        entry.control().select();
        ask_by_ear(page, Request::Enter(entry.control().value()));
    });
    page.on(ENTRY, "input", |page, _| {
        ask_by_ear(page, Request::Aim(one(ENTRY).control().value()));
    });
    // Typing needs the coordinates that the classic board leaves out.
    for kind in ["focusin", "focusout"] {
        page.on("#by-ear", kind, |_, event| {
            one(".paper").set_class("typing", event.type_() == "focusin");
        });
    }
    page.on("#read-outs", "click", |page, event| {
        let key = attribute_at(event, "aria-keyshortcuts");
        obey(page, &key.unwrap_or_default());
    });
    // Letters act only while the board has the focus (WCAG 2.1.4), as dictation types them anywhere.
    page.on("#board", "keydown", |page, event| {
        if shortcut(event).is_some_and(|key| obey(page, &key)) {
            event.prevent_default();
        }
    });
    // Escape leaves these controls before it closes a review.
    page.on("#by-ear", "keydown", |_, event| {
        if plain_key(event).as_deref() == Some("Escape") {
            take_focus();
            event.prevent_default();
        }
    });
}

/// A keyboard with no Latin letters, or with its digits on Shift, goes by the key's place.
fn shortcut(event: &web_sys::Event) -> Option<String> {
    let (key, place) = (plain_key(event)?, event.dyn_ref::<KeyboardEvent>()?.code());
    let letter = place.strip_prefix("Key").filter(|_| !key.is_ascii());
    Some(
        letter
            .or(place.strip_prefix("Digit"))
            .map_or(key, String::from),
    )
}

/// Returns whether the key is one of these. "This" row is the one with the board's tab stop.
fn obey(page: &'static Page, key: &str) -> bool {
    let here = cell_of(&one(TAB_STOP));
    let wanted = match key.to_ascii_uppercase().as_bytes() {
        b"M" => {
            one(ENTRY).focus();
            return true;
        }
        b"L" => Some(ReadOut::LastMove),
        b"T" => Some(ReadOut::Clocks),
        b"R" => here.map(ReadOut::Row),
        b"C" => here.map(ReadOut::Column),
        b"D" => here.map(ReadOut::Diagonals),
        &[digit @ b'1'..=b'9'] => Player::all().nth((digit - b'1').into()).map(ReadOut::Marks),
        _ => None,
    };
    wanted
        .map(|wanted| ask_by_ear(page, Request::Read(wanted)))
        .is_some()
}
