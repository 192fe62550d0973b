use crate::app::{Event, MyGamesEvent};
use crate::web::page::dom::{one, target_in};
use crate::web::page::tab::Page;

pub fn bind(page: &'static Page) {
    page.on("#listed", "click", |page, event| {
        if let Some(event) = event_for_row(page, event) {
            page.send(Event::MyGames(event));
        }
    });
    page.on("#show-more", "click", |page, _| {
        page.send(Event::MyGames(MyGamesEvent::ShowMore))
    });
    page.on("#my-games .scrolling", "scroll", |page, _| {
        let (button, foot) = (one("#show-more"), one("#my-games footer"));
        // The focus scrolls to the button too, which must then stay where it is.
        let is_near =
            button.get_bounding_client_rect().top() < 2.0 * foot.get_bounding_client_rect().top();
        if is_near && !button.is("[hidden], :focus") {
            page.send(Event::MyGames(MyGamesEvent::ShowMore));
        }
    });
}

fn event_for_row(page: &Page, event: &web_sys::Event) -> Option<MyGamesEvent> {
    let (row, button) = (target_in(event, "li")?, target_in(event, "button")?);
    let id = row.get_attribute("data-id")?.parse().ok()?;
    match button.is(".open") {
        true => Some(MyGamesEvent::Open(id)),
        // One button deletes and puts back, so a double click would do nothing.
        false => (!page.clicks.borrow().is_repeat).then_some(MyGamesEvent::ToggleDeleted(id)),
    }
}
