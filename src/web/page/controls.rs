//! The buttons, the settings and the dialogs.

use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::dom::{all, attribute_at, document, one, or_throw, set_text, target_in};
use super::{Page, address, announce, settings_form};
use crate::app::{Event, Step};

pub fn bind(page: &'static Page) {
    page.on("[data-action]", "click", |page, event| {
        if let Some(action) = attribute_at(event, "data-action") {
            act(page, &action);
        }
    });
    page.listen(&document(), "change", |page, event| {
        let control = target_in(event, "input, select");
        if let Some(choice) = control.as_ref().and_then(settings_form::read) {
            page.send(Event::Choose(choice));
        }
    });
    bind_paste_box(page);
    page.on("dialog", "click", |_, event| {
        // Its form fills it, so a click on the dialog itself is on the backdrop.
        if event.target() == event.current_target() {
            close_dialogs();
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

pub fn open_settings() {
    one(".messages").set_class("behind-settings", true);
    or_throw(one("#settings").dialog().show_modal());
}

pub fn close_dialogs() {
    for dialog in all("dialog[open]") {
        dialog.dialog().close();
    }
}

/// Shows why pasted text was refused. The text stays, to be mended.
pub fn refuse_paste(reason: &str) {
    set_text("#paste-fault", reason);
    one("#paste-fault").scroll_into_view_with_bool(false);
    announce::say(reason);
}

fn act(page: &'static Page, action: &str) {
    page.send(match action {
        "undo" => Event::Undo,
        "redo" => Event::Redo,
        "pause" => Event::TogglePause,
        "retry" => Event::Retry,
        "restart" => Event::Restart,
        "hint" => Event::Hint,
        "review" => Event::ToggleReview,
        "step-back" => Event::Step(Step::Back),
        "step-on" => Event::Step(Step::On),
        "to-deciding-move" => Event::Step(Step::ToDecidingMove),
        "practise" => Event::Practise,
        "back-to-review" => Event::BackToReview,
        "take-draw" => Event::TakeDraw,
        "bring-back" => Event::BringBack,
        "return-to-link" => Event::ReturnToLink,
        "reset-score" => Event::ResetScore,
        "paste" => Event::Paste(one("#pasted").control().value()),
        "copy-link" => return address::copy_link(page),
        "settings" => return open_settings(),
        "help" => return or_throw(one("#help").dialog().show_modal()),
        _ => wasm_bindgen::throw_str("the page has a button that does nothing"),
    });
}

/// The box is a text area, as a move list may have line breaks, but Enter opens what is in it.
fn bind_paste_box(page: &'static Page) {
    page.on("#pasted", "keydown", |page, event| {
        if enter(event).is_some_and(|key| !key.shift_key()) {
            event.prevent_default();
            act(page, "paste");
        }
    });
    page.on("#settings", "close", |_, _| {
        one(".messages").set_class("behind-settings", one("#settings").dialog().open());
        one("#pasted").control().set_value("");
        set_text("#paste-fault", "");
        address::hide_copied_link();
    });
}

fn enter(event: &web_sys::Event) -> Option<&KeyboardEvent> {
    let key = event.dyn_ref::<KeyboardEvent>();
    key.filter(|key| key.key() == "Enter")
}
