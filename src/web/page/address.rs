//! Links into and out of the page.

use std::rc::Rc;

use js_sys::{Function, Promise};
use wasm_bindgen::prelude::*;
use web_sys::HtmlDialogElement;

use super::dom::{Dom, DomResult, listen};
use super::{Page, announce};
use crate::app::Event;

#[wasm_bindgen]
extern "C" {
    // Throws where there is no clipboard, as on plain HTTP.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_to_clipboard(text: &str) -> Result<Outcome, JsValue>;

    #[wasm_bindgen(extends = Promise)]
    type Outcome;

    #[wasm_bindgen(method, js_name = then)]
    fn either(this: &Outcome, on_success: &Function, on_failure: &Function);
}

/// Opens the link in the address bar, now and whenever another arrives.
pub fn follow_links(page: &Rc<Page>) -> DomResult {
    let on_change = Rc::clone(page);
    listen(&page.dom.window, "hashchange", move |_| {
        open_link(&on_change)
    })?;
    open_link(page)
}

/// Puts the game's address on the clipboard. Settings shows it too, and opens if that fails.
pub fn copy_link(page: &Rc<Page>) -> DomResult {
    let link = full_link(page)?;
    page.dom.control("#game-link")?.set_value(&link);
    let Ok(outcome) = write_to_clipboard(&link) else {
        return report_copy(page, false);
    };
    let report = |is_copied| {
        let page = Rc::clone(page);
        Closure::once_into_js(move || report_copy(&page, is_copied)).unchecked_into()
    };
    outcome.either(&report(true), &report(false));
    Ok(())
}

pub fn hide_copied_link(dom: &Dom) -> DomResult {
    dom.one("#copied")?.set_hidden(true);
    Ok(())
}

pub fn hide_outdated_link(page: &Page) -> DomResult {
    let is_shown = !page.dom.one("#copied")?.hidden();
    if is_shown && page.dom.control("#game-link")?.value() != full_link(page)? {
        hide_copied_link(&page.dom)?;
    }
    Ok(())
}

fn full_link(page: &Page) -> DomResult<String> {
    let (address, _) = split_address(&page.dom)?;
    Ok(format!("{address}#{}", page.app.borrow().link()))
}

fn open_link(page: &Rc<Page>) -> DomResult {
    let (address, link) = split_address(&page.dom)?;
    if link.is_empty() {
        return Ok(());
    }
    // Out of the address bar, or a reload would open it again over the moves made since.
    let history = page.dom.window.history()?;
    history.replace_state_with_url(&JsValue::NULL, "", Some(&address))?;
    page.send(Event::OpenLink(link))
}

fn report_copy(page: &Rc<Page>, is_copied: bool) -> DomResult {
    let dom = &page.dom;
    let settings: HtmlDialogElement = dom.one("#settings")?.unchecked_into();
    if is_copied && !settings.open() {
        return page.send(Event::LinkCopied);
    }
    let result = if is_copied {
        "Link copied. Send it to a friend."
    } else {
        "This browser did not copy the link. Copy it from here:"
    };
    dom.set_text("#copy-result", result)?;
    dom.one("#copied")?.set_hidden(false);
    if !is_copied {
        if !settings.open() {
            settings.show_modal()?;
        }
        let field = dom.control("#game-link")?;
        field.focus()?;
        field.select();
    }
    announce::say(dom, result)
}

/// What stands before and after the `#`.
fn split_address(dom: &Dom) -> DomResult<(String, String)> {
    let whole = dom.window.location().href()?;
    let (address, link) = whole.split_once('#').unwrap_or((&whole, ""));
    Ok((address.into(), link.into()))
}
