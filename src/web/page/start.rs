use js_sys::Function;
use wasm_bindgen::prelude::*;

use super::dom::{find, one, window};
use super::storage::BrowserStorage;
use super::tab::Page;
use super::{board, buttons, by_ear, cards, choices, language, links, worker};
use crate::app::{App, Event};

/// Brings the page to life. `load_engine` is `www/engine.js`'s.
#[wasm_bindgen]
pub fn start_page(load_engine: Function) {
    // A second start must not bind second handlers.
    if find(".card").is_some() {
        return;
    }
    language::take_words();
    cards::draw::build();
    choices::settings::build();
    by_ear::draw::build();
    let (app, effects) = App::open(Box::new(BrowserStorage), one("html").is("[data-relay]"));
    let page = Page::new(app, load_engine);
    watch_clicks(page);
    board::input::bind(page);
    buttons::bind(page);
    language::bind(page);
    choices::input::bind(page);
    links::input::bind(page);
    by_ear::input::bind(page);
    // A tab that was asleep has missed its `storage` events.
    for kind in ["storage", "visibilitychange"] {
        page.listen(&window(), kind, |page, _| page.send(Event::Refresh));
    }
    page.show(effects);
    links::input::open_address(page);
    worker::download::begin(page);
}

/// Sees each click before its control does.
fn watch_clicks(page: &'static Page) {
    page.listen_first("pointerdown", |page, event| {
        page.clicks.borrow_mut().see_pointer(event.unchecked_ref());
    });
    page.listen_first("click", |page, event| {
        page.clicks.borrow_mut().see_click(event.unchecked_ref());
        if event.is_trusted() && !page.app.borrow().is_muted() {
            page.speaker.borrow_mut().wake();
        }
    });
}
