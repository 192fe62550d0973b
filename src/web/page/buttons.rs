//! What each button does.

use wasm_bindgen::prelude::*;
use web_sys::KeyboardEvent;

use super::dom::{all, attribute_at, document, enter, target_in};
use super::tab::Page;
use super::{board, dialogs, links, parts};
use crate::app::{Choice, Event, LiveEvent, Part, PuzzleEvent, SetEdit, Step};

#[wasm_bindgen]
extern "C" {
    /// `www/offline.js`'s.
    #[wasm_bindgen(js_name = loadNewVersion)]
    fn load_new_version();
}

pub fn bind(page: &'static Page) {
    // On the document, as the extras bring more buttons and dialogs.
    page.listen(&document(), "click", |page, event| {
        if let Some(action) = attribute_at(event, "data-action") {
            act(page, &action);
        }
        // Its form fills a dialog, so a click on the dialog itself is on the backdrop.
        if target_in(event, "dialog, form").is_some_and(|it| it.is("dialog")) {
            dialogs::close_all();
        }
    });
    page.listen_first("close", |_, _| dialogs::note_whether_open());
    // The extras listen to these themselves, so a click that comes before them is repeated.
    page.on("[data-extra]", "click", |page, event| {
        let is_early = !page.parts.borrow().contains(&Part::Extras);
        if let Some(button) = target_in(event, "button").filter(|_| is_early) {
            parts::with(page, Part::Extras, Box::new(move || button.click()));
        }
    });
    // A browser clicks the focused button again and again while Enter is held.
    page.listen(&document(), "keydown", |_, event| {
        if enter(event).is_some_and(KeyboardEvent::repeat) {
            event.prevent_default();
        }
    });
    for control in all("[data-needs-game]") {
        control.patch("disabled", None);
    }
}

fn act(page: &'static Page, action: &str) {
    page.send(match action {
        "undo" => Event::Undo,
        "redo" => Event::Redo,
        "pause" => Event::TogglePause,
        "retry" => Event::Retry,
        "restart" => Event::Restart,
        "play-again" => {
            board::focus::take_focus();
            Event::Restart
        }
        "hint" => Event::Hint,
        "review" => Event::ToggleReview,
        "step-back" => Event::Step(Step::Back),
        "step-on" => Event::Step(Step::On),
        "to-deciding-move" => Event::Step(Step::ToDecidingMove),
        "practise" => Event::Practise,
        "back-to-review" => Event::BackToReview,
        "puzzles" => Event::Puzzle(PuzzleEvent::Browse),
        "solve-mistake" => Event::Puzzle(PuzzleEvent::OpenMistake),
        "make-puzzle" => Event::Puzzle(PuzzleEvent::Edit(SetEdit::Add)),
        "flip" => Event::Choose(Choice::RowsFromBottom(true)),
        "take-draw" => Event::TakeDraw,
        "bring-back" => Event::BringBack,
        "own-settings" | "leave" => Event::UseOwnSettings,
        "return-to-link" => Event::ReturnToLink,
        "reset-score" => Event::ResetScore,
        "by-link" => Event::PlayByLink,
        "both-sides" => Event::PlayBothSides,
        "take-link" => Event::TakeLink,
        "resign" => Event::Live(LiveEvent::Resign),
        "yes" => Event::Live(LiveEvent::Answer(true)),
        "no" | "withdraw" => Event::Live(LiveEvent::Answer(false)),
        "reload" => return load_new_version(),
        "copy-link" => return links::input::copy_link(page),
        "settings" => return page.open_dialog("#settings"),
        "close" => return dialogs::close_all(),
        _ => wasm_bindgen::throw_str("the page has a button that does nothing"),
    });
}
