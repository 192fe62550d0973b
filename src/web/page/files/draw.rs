use crate::app::{Effect, View};
use crate::i18n::Words;
use crate::notation::RecordFormat;
use crate::web::page::dom::{all, one};
use crate::web::page::tab::Page;
use crate::web::page::{announce, dialogs, my_games};

/// A game is offered only in the formats that hold it.
pub fn draw(view: &View) {
    let has_marks = view.review.is_some() || view.cells.iter().any(|cell| cell.mark.is_some());
    for format in RecordFormat::ALL {
        for button in all(&format!("dialog[open] [data-format={format}]")) {
            button.set_hidden(!has_marks || !format.holds(view.settings));
        }
    }
}

/// Each in the dialog that it belongs to, which a dropped file has not opened. Pasted text stays, to be mended.
pub fn report(page: &'static Page, effects: &[Effect]) {
    for effect in effects {
        match effect {
            Effect::RefusePaste(reason) => {
                if !dialogs::is_open("#games") {
                    page.open_dialog("#games");
                }
                show_result(reason);
            }
            Effect::ReportBackup(report) => {
                my_games::input::open(page);
                show_result(report);
            }
            _ => {}
        }
    }
}

pub fn show_result(result: &dyn Words) {
    let place = one("dialog[open] .outcome");
    place.set_words(result);
    place.scroll_into_view_with_bool(false);
    announce::say(result);
}
