//! Keys in the review, and clicks on its move list and graph.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{KeyboardEvent, MouseEvent};

use super::Page;
use super::dom::{DomResult, listen, target_in};
use crate::app::{Event, Step};

pub fn bind(page: &Rc<Page>) -> DomResult {
    let (dom, on_key, on_move, on_graph) = (&page.dom, page.clone(), page.clone(), page.clone());
    listen(&dom.document, "keydown", move |event| {
        event.dyn_ref().map_or(Ok(()), |key| key_down(&on_key, key))
    })?;
    listen(dom.one("#move-list")?.as_ref(), "click", move |event| {
        let step = target_in(&event, "[data-step]")?.and_then(|b| b.get_attribute("data-step"));
        let step = step.and_then(|step| step.parse().ok());
        step.map_or(Ok(()), |step| on_move.send(Event::Step(Step::To(step))))
    })?;
    listen(dom.one("#graph")?.as_ref(), "click", move |event| {
        let (bars, count) = (
            on_graph.dom.one(".bars")?,
            on_graph.dom.one("#move-list")?.child_element_count(),
        );
        let (area, x) = (
            bars.get_bounding_client_rect(),
            event.unchecked_ref::<MouseEvent>().client_x(),
        );
        let step = (f64::from(x) - area.left()) / area.width() * f64::from(count);
        on_graph.send(Event::Step(Step::To(step.ceil() as usize)))
    })
}

/// The board keeps its own arrow keys, so that it can still be read cell by cell.
fn key_down(page: &Rc<Page>, event: &KeyboardEvent) -> DomResult {
    let is_taken =
        event.default_prevented() || event.alt_key() || event.ctrl_key() || event.meta_key();
    if is_taken || page.dom.one("#review")?.hidden() || page.dom.one("dialog[open]").is_ok() {
        return Ok(());
    }
    let wanted = match event.key().as_str() {
        "ArrowLeft" => Event::Step(Step::Back),
        "ArrowRight" => Event::Step(Step::On),
        "Home" => Event::Step(Step::To(0)),
        "End" => Event::Step(Step::To(usize::MAX)),
        "Escape" => Event::ToggleReview,
        _ => return Ok(()),
    };
    event.prevent_default();
    page.send(wanted)
}
