//! The parts of `index.html`, and small helpers over web-sys.

use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, Event, EventTarget, HtmlElement, Window};

use crate::rules::Cell;

pub type DomResult<T = ()> = Result<T, JsValue>;

pub struct Dom {
    pub window: Window,
    pub document: Document,
    pub board: Element,
    /// In index order.
    pub cells: Vec<(Cell, HtmlElement)>,
}

impl Dom {
    pub fn find() -> DomResult<Self> {
        let window = web_sys::window().ok_or_else(|| missing("window"))?;
        let document = window.document().ok_or_else(|| missing("document"))?;
        let board = document
            .get_element_by_id("board")
            .ok_or_else(|| missing("#board"))?;
        let mut dom = Self {
            window,
            document,
            board,
            cells: Vec::new(),
        };
        for button in dom.all::<HtmlElement>("#board [data-cell]")? {
            let cell = button
                .get_attribute("data-cell")
                .unwrap_or_default()
                .parse()?;
            dom.cells.push((cell, button));
        }
        Ok(dom)
    }

    pub fn one<T: JsCast>(&self, selector: &str) -> DomResult<T> {
        let found = self.document.query_selector(selector)?;
        Ok(found.ok_or_else(|| missing(selector))?.unchecked_into())
    }

    pub fn all<T: JsCast>(&self, selector: &str) -> DomResult<Vec<T>> {
        let nodes = self.document.query_selector_all(selector)?;
        let found = (0..nodes.length()).filter_map(|index| nodes.get(index));
        Ok(found.map(JsCast::unchecked_into).collect())
    }

    pub fn button(&self, cell: Cell) -> DomResult<&HtmlElement> {
        let found = self.cells.iter().find(|(other, _)| *other == cell);
        found
            .map(|(_, button)| button)
            .ok_or_else(|| missing(&cell.to_string()))
    }

    /// Leaves equal text alone, so that a screen reader keeps its place in it.
    pub fn set_text(&self, selector: &str, text: &str) -> DomResult {
        let element: Element = self.one(selector)?;
        if element.text_content().as_deref() != Some(text) {
            element.set_text_content(Some(text));
        }
        Ok(())
    }
}

/// Sets an attribute, or removes it for `None`. An equal value is left alone.
pub fn patch(element: &Element, name: &str, value: Option<&str>) -> DomResult {
    match value {
        _ if element.get_attribute(name).as_deref() == value => Ok(()),
        Some(value) => element.set_attribute(name, value),
        None => element.remove_attribute(name),
    }
}

/// Binds a handler for the life of the page.
pub fn listen(
    target: &EventTarget,
    kind: &str,
    handler: impl Fn(Event) -> DomResult + 'static,
) -> DomResult {
    target.add_event_listener_with_callback(kind, &callback(Box::new(handler)))
}

/// As [`listen`], but ahead of the handlers of everything inside `target`.
pub fn listen_first(
    target: &EventTarget,
    kind: &str,
    handler: impl Fn(Event) -> DomResult + 'static,
) -> DomResult {
    target.add_event_listener_with_callback_and_bool(kind, &callback(Box::new(handler)), true)
}

fn callback(handler: Box<dyn Fn(Event) -> DomResult>) -> js_sys::Function {
    Closure::wrap(handler).into_js_value().unchecked_into()
}

pub fn missing(what: &str) -> JsValue {
    js_sys::Error::new(&format!("the page has no {what}")).into()
}
