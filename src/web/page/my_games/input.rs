use super::draw::{draw, draw_more, set_deleted};
use crate::app::{Event, MyGamesEvent};
use crate::web::page::dom::{one, set_text, target_in};
use crate::web::page::tab::Page;

pub fn bind(page: &'static Page) {
    page.on("[data-extra=my-games]", "click", |page, _| {
        page.send(Event::MyGames(MyGamesEvent::Trim));
        open(page);
    });
    page.on("#try-level", "click", |page, _| {
        page.send(Event::MyGames(MyGamesEvent::TryNextLevel))
    });
    page.on("#listed", "click", |page, event| {
        if let Some(event) = event_for_row(page, event) {
            page.send(Event::MyGames(event));
        }
    });
    page.on("#show-more", "click", |page, _| {
        let first = draw_more(&page.app.borrow());
        first.inspect(|row| row.one("button").focus());
    });
    page.on("#my-games .scrolling", "scroll", |page, _| {
        let (button, foot) = (one("#show-more"), one("#my-games footer"));
        // The focus scrolls to the button too, which must then stay where it is.
        let is_near =
            button.get_bounding_client_rect().top() < 2.0 * foot.get_bounding_client_rect().top();
        if is_near && !button.is("[hidden], :focus") {
            draw_more(&page.app.borrow());
        }
    });
}

pub fn open(page: &'static Page) {
    set_text("#backup-result", "");
    draw(&page.app.borrow());
    page.open_dialog("#my-games");
    one("#my-games .scrolling").set_scroll_top(0);
}

fn event_for_row(page: &Page, event: &web_sys::Event) -> Option<MyGamesEvent> {
    let (row, button) = (target_in(event, "li")?, target_in(event, "button")?);
    let id = row.get_attribute("data-id")?.parse().ok()?;
    if button.is(".open") {
        return Some(MyGamesEvent::Open(id));
    }
    // One button does both, so a double click would do nothing.
    let is_deleted = (!page.clicks.borrow().is_repeat).then(|| !row.is(".deleted"))?;
    set_deleted(&row, is_deleted);
    Some(match is_deleted {
        true => MyGamesEvent::Delete(id),
        false => MyGamesEvent::Undelete(id),
    })
}
