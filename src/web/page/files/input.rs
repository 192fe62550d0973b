//! Choosing, dropping, pasting and saving files.

use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::{DragEvent, FileList};

use super::{draw, transfer};
use crate::app::{App, ChosenFile, Effect};
use crate::i18n::{Message, MyGamesMessage};
use crate::web::page::dom::{attribute_at, document, enter, one};
use crate::web::page::tab::Page;

type Take = fn(&mut App, ChosenFile) -> Vec<Effect>;

pub fn bind(page: &'static Page) {
    page.on("[data-chooses]", "click", |_, event| {
        if let Some(chooser) = attribute_at(event, "data-chooses") {
            one(&chooser).click();
        }
    });
    page.on("#record-file", "change", |page, _| {
        take_choice(page, "#record-file", App::open_file)
    });
    page.on("#open-pasted", "click", |page, _| paste(page));
    // The box is a text area, as a move list may have line breaks, but Enter opens what is in it.
    page.on("#pasted", "keydown", |page, event| {
        if enter(event).is_some_and(|key| !key.shift_key()) {
            event.prevent_default();
            paste(page);
        }
    });
    page.on("#as-gomoku", "click", |page, _| {
        page.act(App::open_as_gomoku)
    });
    page.on("#backup-file", "change", |page, _| {
        take_choice(page, "#backup-file", App::restore)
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
        if read_first(page, data.and_then(|data| data.files()), App::open_file) {
            event.prevent_default();
        }
    });
    // It listens on the document, as a study brings more such buttons.
    page.listen(&document(), "click", |page, event| {
        let format = attribute_at(event, "data-format").and_then(|name| name.parse().ok());
        if let Some(format) = format
            && let Some(text) = page.app.borrow().record(format)
        {
            draw::show_result(&save("gomoku", &format.to_string(), &text.into()));
        }
    });
    page.on("#save-backup", "click", |page, _| {
        let backup = page.app.borrow().backup();
        spawn_local(async move {
            draw::show_result(&match backup.await {
                Ok(text) => save("tictactoe-backup", "json", &text.into()),
                Err(text) => {
                    save("tictactoe-partial-backup", "json", &text.into()).then(Message::CannotRead)
                }
            });
            page.redraw();
        });
    });
}

fn paste(page: &'static Page) {
    page.act(|app| app.paste(&one("#pasted").control().value()));
}

fn take_choice(page: &'static Page, chooser: &str, take: Take) {
    let chooser = one(chooser);
    read_first(page, chooser.control().files(), take);
    // The same file can then be chosen again.
    chooser.control().set_value("");
}

/// Returns whether there was a file.
fn read_first(page: &'static Page, files: Option<FileList>, take: Take) -> bool {
    let first = files.and_then(|files| files.get(0));
    let read = |file| {
        spawn_local(async move {
            let file = transfer::read(file).await;
            page.act(|app| take(app, file));
        });
    };
    first.map(read).is_some()
}

/// Returns what to tell the player.
pub fn save(stem: &str, extension: &str, contents: &JsValue) -> Message {
    let name = transfer::download(stem, extension, contents);
    MyGamesMessage::SavedAs { name }.into()
}
