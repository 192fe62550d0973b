//! The buttons, the switch and the dialogs.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement, KeyboardEvent};

use super::Page;
use super::dom::{Dom, DomResult, listen};
use crate::app::Event;
use crate::rules::{Level, Player, Seat};

pub fn bind(page: &Rc<Page>) -> DomResult {
    let computer = Seat::Computer(Level::Best);
    for (selector, kind, event) in [
        ("#undo", "click", Event::Undo),
        ("#restart", "click", Event::Restart),
        (
            "#opponent-friend",
            "change",
            Event::ChooseOpponent(Seat::Human),
        ),
        (
            "#opponent-computer",
            "change",
            Event::ChooseOpponent(computer),
        ),
        ("#first-A", "change", Event::ChooseFirst(Player::A)),
        ("#first-B", "change", Event::ChooseFirst(Player::B)),
    ] {
        let control: Element = page.dom.one(selector)?;
        let page = Rc::clone(page);
        listen(&control, kind, move |_| page.send(event))?;
    }
    bind_dialog(&page.dom, "#open-settings", "#settings")?;
    bind_dialog(&page.dom, "#open-help", "#help")?;
    ignore_held_enter(&page.dom)?;

    let waiting = page.dom.all::<Element>("[data-needs-game]")?;
    waiting
        .iter()
        .try_for_each(|control| control.remove_attribute("disabled"))
}

fn bind_dialog(dom: &Dom, opener: &str, dialog: &str) -> DomResult {
    let dialog: HtmlDialogElement = dom.one(dialog)?;
    let closing = dialog.clone();
    listen(&dialog, "click", move |event| {
        // Its form fills it, so a click on the dialog itself is on the backdrop.
        if event.target() == event.current_target() {
            closing.close();
        }
        Ok(())
    })?;
    listen(&dom.one(opener)?, "click", move |_| dialog.show_modal())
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
