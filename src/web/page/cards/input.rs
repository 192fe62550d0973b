use crate::app::{Event, GameEvent};
use crate::rules::Player;
use crate::web::page::dom::{attribute_at, one, target_in};
use crate::web::page::routes;
use crate::web::page::tab::Page;

pub fn bind(page: &'static Page) {
    page.on("#naming", "submit", |page, event| {
        event.prevent_default();
        if let Some(player) = player_at(event) {
            page.send(Event::Game(GameEvent::Name(
                player,
                one("#typed-name").control().value(),
            )));
        }
    });
}

pub fn press_card(page: &'static Page, event: &web_sys::Event) {
    match player_at(event) {
        // The app says why this player cannot be named here.
        Some(player) if target_in(event, ".fixed").is_some() => {
            page.send(Event::Game(GameEvent::Name(player, String::new())));
        }
        Some(player) => routes::open_dialog(page, &format!("naming/{player}")),
        None => {}
    }
}

fn player_at(event: &web_sys::Event) -> Option<Player> {
    attribute_at(event, "data-player")?.parse().ok()
}
