use crate::app::{Event, Step};
use crate::web::page::dom::{attribute_at, plain_key};
use crate::web::page::language::is_right_to_left;
use crate::web::page::tab::Page;

pub fn bind(page: &'static Page) {
    page.on(".move-list", "click", |page, event| {
        if let Some(Ok(step)) = attribute_at(event, "data-step").map(|it| it.parse()) {
            page.send(Event::Step(Step::To(step)));
        }
    });
    page.on("#moves", "keydown", |page, event| {
        if let Some(step) = plain_key(event).and_then(|key| step_for(&key)) {
            event.prevent_default();
            page.send(Event::Step(step));
        }
    });
}

/// The arrows follow the direction of the text.
pub fn step_for(key: &str) -> Option<Step> {
    Some(match key {
        "ArrowLeft" | "ArrowRight" if (key == "ArrowLeft") == is_right_to_left() => Step::On,
        "ArrowLeft" | "ArrowRight" => Step::Back,
        "Home" => Step::To(0),
        "End" => Step::To(usize::MAX),
        "Escape" => Step::ToGame,
        _ => return None,
    })
}
