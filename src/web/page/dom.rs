//! Small helpers over web-sys.

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{
    Document, Element, Event, EventTarget, HtmlElement, HtmlInputElement, HtmlTemplateElement,
    Window,
};

pub type DomResult<T = ()> = Result<T, JsValue>;

pub struct Dom {
    pub window: Window,
    pub document: Document,
    root: Element,
}

impl Dom {
    pub fn find() -> DomResult<Self> {
        let window = web_sys::window().ok_or_else(|| missing("window"))?;
        let document = window.document().ok_or_else(|| missing("document"))?;
        let root = document.document_element().ok_or_else(|| missing("root"))?;
        Ok(Self {
            window,
            document,
            root,
        })
    }

    pub fn one(&self, selector: &str) -> DomResult<HtmlElement> {
        within(&self.root, selector)
    }

    /// An input, a select or a text area. The bindings go by property name, so one type serves.
    pub fn control(&self, selector: &str) -> DomResult<HtmlInputElement> {
        self.one(selector).map(JsCast::unchecked_into)
    }

    pub fn all(&self, selector: &str) -> DomResult<Vec<HtmlElement>> {
        let nodes = self.root.query_selector_all(selector)?;
        let found = (0..nodes.length()).filter_map(|index| nodes.get(index));
        Ok(found.map(JsCast::unchecked_into).collect())
    }

    /// Leaves equal text alone, so that a screen reader keeps its place in it.
    pub fn set_text(&self, selector: &str, text: &str) -> DomResult {
        let element = self.one(selector)?;
        if element.text_content().as_deref() != Some(text) {
            element.set_text_content(Some(text));
        }
        Ok(())
    }

    /// Adds a new element with this text to the end of `parent`.
    pub fn append_text(&self, parent: &Element, tag: &str, text: &str) -> DomResult {
        let element = self.document.create_element(tag)?;
        element.set_text_content(Some(text));
        parent.append_with_node_1(&element)
    }

    /// A copy of the element in a `<template>`.
    pub fn stamp(&self, template: &str) -> DomResult<HtmlElement> {
        let holder: HtmlTemplateElement = self.one(template)?.unchecked_into();
        let original = holder.content().first_element_child();
        let original = original.ok_or_else(|| missing(template))?;
        Ok(self
            .document
            .import_node_with_deep(&original, true)?
            .unchecked_into())
    }
}

pub fn within(parent: &Element, selector: &str) -> DomResult<HtmlElement> {
    let found = parent.query_selector(selector)?;
    Ok(found.ok_or_else(|| missing(selector))?.unchecked_into())
}

/// The nearest element that matches, from an event's target outwards.
pub fn target_in(event: &Event, selector: &str) -> DomResult<Option<Element>> {
    let target = event.target().and_then(|t| t.dyn_into::<Element>().ok());
    target.map_or(Ok(None), |target| target.closest(selector))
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

pub fn callback(handler: Box<dyn Fn(Event) -> DomResult>) -> Function {
    Closure::wrap(handler).into_js_value().unchecked_into()
}

pub fn missing(what: &str) -> JsValue {
    js_sys::Error::new(&format!("the page has no {what}")).into()
}
