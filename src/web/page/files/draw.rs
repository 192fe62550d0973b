use wasm_bindgen_futures::spawn_local;

use crate::app::{Effect, Route};
use crate::i18n::Words;
use crate::record::RecordFormat;
use crate::web::page::dom::{all, find, one};
use crate::web::page::frame::Frame;
use crate::web::page::tab::Page;
use crate::web::page::{announce, dialogs, routes};

pub fn draw(page: &'static Page, frame: &Frame) {
    // A game is offered only in the formats that hold it.
    for format in RecordFormat::ALL.into_iter().filter(|_| frame.has_sheet) {
        for button in all(&format!("dialog[open] [data-format={format}]")) {
            button.set_hidden(!frame.app.can_save_as(format));
        }
    }
    if frame.opened.is_some() {
        one("#as-gomoku").set_hidden(true);
    }
    for effect in frame.effects {
        let is_question = matches!(effect, Effect::AskAboutRecord(_));
        if let Effect::RefusePaste(reason) | Effect::AskAboutRecord(reason) = effect.clone() {
            spawn_local(async move {
                // A dropped file has opened no dialog. Pasted text stays, to be mended.
                if !dialogs::is_open("#my-games[open], #import") {
                    routes::go(page, Route::MyGames).await;
                }
                one("#as-gomoku").set_hidden(!is_question);
                show_result(&reason);
                if is_question {
                    one("#as-gomoku").focus();
                }
            });
        }
    }
}

pub fn show_result(result: &dyn Words) {
    if let Some(place) = find("dialog[open] .outcome") {
        place.set_words(result);
        place.scroll_into_view_with_bool(false);
    }
    announce::say(result);
}
