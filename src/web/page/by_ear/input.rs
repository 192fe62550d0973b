use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::draw::ENTRY;
use crate::app::{Event, ReadOut};
use crate::i18n::Caption;
use crate::rules::Player;
use crate::web::page::board::focus::{TAB_STOP, cell_of, move_tab_stop, take_focus};
use crate::web::page::dom::{attribute_at, one, plain_key};
use crate::web::page::language::is_same;
use crate::web::page::tab::Page;
use crate::web::page::words::words;

pub fn bind(page: &'static Page) {
    page.on("#typing", "submit", |page, event| {
        event.prevent_default();
        // What is refused stays, to be mended or typed over.
        let entry = one(ENTRY);
        entry.control().select();
        page.send(Event::Type(in_english(entry.control().value())));
    });
    page.on(ENTRY, "input", |page, _| {
        if let Some(cell) = page.app.borrow().typed_cell(&one(ENTRY).control().value()) {
            move_tab_stop(cell);
        }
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

/// The app knows the commands by their English words.
fn in_english(typed: String) -> String {
    let of_puzzles = match one(".panel").is(".puzzling") {
        true => &["next", "show"][..],
        false => &[],
    };
    let commands = ["board", "undo", "hint", "review", "restart", "help"];
    let mut commands = commands
        .iter()
        .chain(of_puzzles)
        .map(|&it| String::from(it));
    let is_meant = |command: &String| {
        let command = command.clone();
        is_same(&typed, &words(&Caption::TypedCommand { command }))
    };
    commands.find(is_meant).unwrap_or(typed)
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
        .map(|wanted| page.send(Event::Read(wanted)))
        .is_some()
}
