//! Keys in the review, and clicks on its own controls.

use wasm_bindgen::JsCast;
use web_sys::MouseEvent;

use crate::app::{Event, Step};
use crate::web::page::dom::{attribute_at, document, find, one, plain_key, set_text};
use crate::web::page::language::is_right_to_left;
use crate::web::page::tab::Page;

pub fn bind(page: &'static Page) {
    page.listen(&document(), "keydown", |page, event| {
        if let Some(wanted) = event_for_key(event) {
            event.prevent_default();
            page.send(wanted);
        }
    });
    page.on("#move-list", "click", |page, event| {
        let step = attribute_at(event, "data-step");
        if let Some(step) = step.and_then(|step| step.parse().ok()) {
            page.send(Event::Step(Step::To(step)));
        }
    });
    page.on("#to-game", "click", |page, _| {
        page.send(Event::Step(Step::ToGame))
    });
    page.on("#look-deeper", "click", |page, _| {
        page.send(Event::ToggleDeeperLook)
    });
    page.on("#open-options", "click", |page, _| {
        set_text("#review-options .outcome", "");
        page.open_dialog("#review-options");
    });
    page.on("#graph", "click", |page, event| {
        let bars = one(".bars").get_bounding_client_rect();
        let x = f64::from(event.unchecked_ref::<MouseEvent>().client_x());
        let count = f64::from(one("#move-list").child_element_count());
        let from_start = match is_right_to_left() {
            true => bars.right() - x,
            false => x - bars.left(),
        };
        let step = from_start / bars.width() * count;
        page.send(Event::Step(Step::To(step.ceil() as usize)));
    });
}

/// The board keeps its own arrow keys, so that it can still be read cell by cell.
fn event_for_key(event: &web_sys::Event) -> Option<Event> {
    if find("#review[hidden], dialog[open], #by-ear:focus-within").is_some() {
        return None;
    }
    Some(match plain_key(event)?.as_str() {
        key @ ("ArrowLeft" | "ArrowRight") => match (key == "ArrowLeft") == is_right_to_left() {
            true => Event::Step(Step::On),
            false => Event::Step(Step::Back),
        },
        "Home" => Event::Step(Step::To(0)),
        "End" => Event::Step(Step::To(usize::MAX)),
        "Escape" if one("#review").is(".side-line") => Event::Step(Step::ToGame),
        "Escape" => Event::ToggleReview,
        _ => return None,
    })
}
