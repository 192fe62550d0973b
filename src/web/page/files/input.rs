//! Choosing, dropping and saving files.

use wasm_bindgen::JsCast;
use web_sys::{DragEvent, FileList};

use super::{draw, transfer};
use crate::app::{ChosenFile, Event, MyGamesEvent};
use crate::i18n::MyGamesMessage;
use crate::web::page::dom::{attribute_at, document, one};
use crate::web::page::tab::Page;

pub fn bind(page: &'static Page) {
    page.on("[data-chooses]", "click", |_, event| {
        if let Some(chooser) = attribute_at(event, "data-chooses") {
            one(&chooser).click();
        }
    });
    page.on("#record-file", "change", |page, _| {
        take_choice(page, "#record-file", MyGamesEvent::OpenFile)
    });
    page.on("#backup-file", "change", |page, _| {
        take_choice(page, "#backup-file", MyGamesEvent::Restore)
    });
    // Or the browser would leave the page for the file. Dragged text is left to the boxes.
    page.listen(&document(), "dragover", |_, event| {
        let data = event.unchecked_ref::<DragEvent>().data_transfer();
        if data.is_some_and(|data| data.types().includes(&"Files".into(), 0)) {
            event.prevent_default();
        }
    });
    page.listen(&document(), "drop", |page, event| {
        let data = event.unchecked_ref::<DragEvent>().data_transfer();
        if read_first(
            page,
            data.and_then(|data| data.files()),
            MyGamesEvent::OpenFile,
        ) {
            event.prevent_default();
        }
    });
    page.on("[data-format]", "click", |page, event| {
        let format = attribute_at(event, "data-format").and_then(|name| name.parse().ok());
        if let Some(format) = format
            && let Some(text) = page.app.borrow().record(format)
        {
            save("gomoku", &format.to_string(), &text);
        }
    });
    page.on("#save-backup", "click", |page, _| {
        page.send(Event::Refresh);
        save("tictactoe-backup", "txt", &page.app.borrow().backup());
    });
}

fn take_choice(page: &'static Page, chooser: &str, event: fn(ChosenFile) -> MyGamesEvent) {
    let chooser = one(chooser);
    read_first(page, chooser.control().files(), event);
    // So that the same file can be chosen again.
    chooser.control().set_value("");
}

/// Returns whether there was one.
fn read_first(
    page: &'static Page,
    files: Option<FileList>,
    event: fn(ChosenFile) -> MyGamesEvent,
) -> bool {
    let first = files.and_then(|files| files.get(0));
    let read = |file| transfer::read(file, move |file| page.send(Event::MyGames(event(file))));
    first.map(read).is_some()
}

fn save(stem: &str, extension: &str, text: &str) {
    let name = transfer::download(stem, extension, text);
    draw::show_result(&MyGamesMessage::SavedAs { name });
}
