use super::draw::listed_games;
use crate::app::{Event, GameFilter, MyGamesEvent, ResultFilter};
use crate::web::page::dom::{enter, one, target_in};
use crate::web::page::tab::Page;

pub fn bind(page: &'static Page) {
    page.on("#listed", "click", |page, event| {
        if let Some(event) = event_for_row(page, event) {
            page.send(Event::MyGames(event));
        }
    });
    page.on("#filter", "input", |page, _| {
        page.send(Event::MyGames(MyGamesEvent::Filter(filter())))
    });
    // Enter in that box would close the dialog.
    page.on("#filter-words", "keydown", |_, event| {
        enter(event).inspect(|key| key.prevent_default());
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

fn filter() -> GameFilter {
    let value = |selector| one(selector).control().value();
    GameFilter {
        words: value("#filter-words").trim().into(),
        game: (value("#filter-game").parse().ok()).and_then(|place| listed_games().nth(place)),
        result: match &*value("#filter-result") {
            "won" => Some(ResultFilter::Won),
            "lost" => Some(ResultFilter::Lost),
            "drawn" => Some(ResultFilter::Drawn),
            "starter-won" => Some(ResultFilter::StarterWon),
            "starter-lost" => Some(ResultFilter::StarterLost),
            "unfinished" => Some(ResultFilter::Unfinished),
            "study" => Some(ResultFilter::Study),
            _ => None,
        },
    }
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
