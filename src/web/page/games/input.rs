use super::draw::position_of;
use crate::app::{Event, GameEvent};
use crate::web::page::dom::{enter, one, target_in};
use crate::web::page::tab::Page;

pub fn bind(page: &'static Page) {
    page.on("[data-game]", "click", |page, event| {
        let tile = target_in(event, "[data-game]");
        if let Some(position) = tile.and_then(|tile| position_of(&tile, "data-game")) {
            page.send(Event::Game(GameEvent::Begin(position.settings())));
        }
    });
    page.on("#open-pasted", "click", |page, _| paste(page));
    // The box is a text area, as a move list may have line breaks, but Enter opens what is in it.
    page.on("#pasted", "keydown", |page, event| {
        if enter(event).is_some_and(|key| !key.shift_key()) {
            event.prevent_default();
            paste(page);
        }
    });
}

fn paste(page: &'static Page) {
    page.act(|app| app.paste(&one("#pasted").control().value()));
}
