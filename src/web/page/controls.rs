//! The buttons, the settings and the dialogs.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, KeyboardEvent};

use super::dom::{Dom, DomResult, listen, missing, target_in};
use super::{Page, address, announce, settings_form};
use crate::app::{Event, Step};

pub fn bind(page: &Rc<Page>) -> DomResult {
    let dom = &page.dom;
    for button in dom.all("[data-action]")? {
        let action = button.get_attribute("data-action").unwrap_or_default();
        let page = Rc::clone(page);
        listen(&button, "click", move |_| act(&page, &action))?;
    }
    let on_change = Rc::clone(page);
    listen(&dom.document, "change", move |event| {
        let Some(control) = target_in(&event, "input, select")? else {
            return Ok(());
        };
        let choice = settings_form::read(&on_change.dom, control.unchecked_ref())?;
        choice.map_or(Ok(()), |choice| on_change.send(Event::Choose(choice)))
    })?;
    bind_paste_box(page)?;
    bind_dialog(dom, "#open-settings", "#settings")?;
    bind_dialog(dom, "#open-help", "#help")?;
    ignore_held_enter(dom)?;

    let waiting = dom.all("[data-needs-game]")?;
    waiting
        .iter()
        .try_for_each(|control| control.remove_attribute("disabled"))
}

pub fn close_dialogs(dom: &Dom) -> DomResult {
    for dialog in dom.all("dialog[open]")? {
        dialog.unchecked_ref::<HtmlDialogElement>().close();
    }
    Ok(())
}

/// Shows why pasted text was refused. The text stays, to be mended.
pub fn refuse_paste(dom: &Dom, reason: &str) -> DomResult {
    dom.set_text("#paste-fault", reason)?;
    dom.one("#paste-fault")?.scroll_into_view_with_bool(false);
    announce::say(dom, reason)
}

fn act(page: &Rc<Page>, action: &str) -> DomResult {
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
        "paste" => Event::Paste(page.dom.control("#pasted")?.value()),
        "copy-link" => return address::copy_link(page),
        _ => return Err(missing(action)),
    })
}

/// The box is a text area, as a move list may have line breaks, but Enter opens what is in it.
fn bind_paste_box(page: &Rc<Page>) -> DomResult {
    let (on_key, on_close) = (Rc::clone(page), Rc::clone(page));
    listen(page.dom.one("#pasted")?.as_ref(), "keydown", move |event| {
        let key = event.dyn_ref::<KeyboardEvent>();
        if !key.is_some_and(|key| key.key() == "Enter" && !key.shift_key()) {
            return Ok(());
        }
        event.prevent_default();
        act(&on_key, "paste")
    })?;
    listen(page.dom.one("#settings")?.as_ref(), "close", move |_| {
        on_close.dom.control("#pasted")?.set_value("");
        on_close.dom.set_text("#paste-fault", "")?;
        address::hide_copied_link(&on_close.dom)
    })
}

fn bind_dialog(dom: &Dom, opener: &str, dialog: &str) -> DomResult {
    let dialog: HtmlDialogElement = dom.one(dialog)?.unchecked_into();
    let closing = dialog.clone();
    listen(&dialog, "click", move |event| {
        // Its form fills it, so a click on the dialog itself is on the backdrop.
        if event.target() == event.current_target() {
            closing.close();
        }
        Ok(())
    })?;
    listen(dom.one(opener)?.as_ref(), "click", move |_| {
        dialog.show_modal()
    })
}

/// A browser clicks the focused button again and again while Enter is held.
fn ignore_held_enter(dom: &Dom) -> DomResult {
    listen(&dom.document, "keydown", |event| {
        // Not every `keydown` is a `KeyboardEvent`: autofill sends bare ones.
        let key = event.dyn_ref::<KeyboardEvent>();
        if key.is_some_and(|key| key.repeat() && key.key() == "Enter") {
            event.prevent_default();
        }
        Ok(())
    })
}
