use js_sys::{Array, Function};
use wasm_bindgen::prelude::*;
use web_sys::UiEvent;

use super::dom::{find, one, target_in, window};
use super::parts::Part;
use super::storage::BrowserStorage;
use super::tab::Page;
use super::{board, buttons, by_ear, cards, choices, clocks, history, language, parts, worker};
use crate::app::{App, Event, Press};
use crate::rules::Board;
use crate::store::Store;

/// Brings the page to life. `load_engine` is `www/engine.js`'s, and `taps` names the cells that
/// have been tapped on the first paint's board.
#[wasm_bindgen]
pub async fn start_page(load_engine: Function, taps: Array) -> Result<(), JsValue> {
    let store = Store::new(Box::new(BrowserStorage), Box::new(parts::LateDatabase));
    let is_returning = store.has_place() || store.has_unread_saves();
    let has_relay = one("html").is("[data-relay]");
    // A first visit needs no later part.
    let (app, effects) = match is_returning {
        true => parts::reopen_app(store.clone(), has_relay).await?,
        false => App::first_visit(store.clone(), has_relay),
    };
    // A second start must not bind second handlers.
    if find(".card").is_some() {
        return Ok(());
    }
    language::take_words();
    cards::draw::build();
    by_ear::draw::build();

    let page = Page::new(app, store);
    watch_clicks(page);
    watch_for_keyboard(page);
    board::input::bind(page);
    buttons::bind(page);
    language::bind(page);
    choices::input::bind(page);
    by_ear::input::bind(page);
    clocks::bind(page);
    worker::connect(page, load_engine);
    if is_returning {
        // It has been downloaded already.
        let _ = parts::load(page, Part::Store).await;
    }
    page.listen(&window(), "popstate", |page, _| history::arrive(page));
    page.listen_first("scroll", |page, _| page.dialogs.mark_more_below());
    page.listen(&window(), "resize", |page, _| {
        page.dialogs.mark_more_below()
    });
    history::arrive(page);
    page.show(effects);
    play_taps(page, &taps);
    Ok(())
}

/// A tap was meant for the empty classic board, and is dropped if the game is another.
fn play_taps(page: &'static Page, taps: &Array) {
    let position = page.app.borrow().view().board.position;
    if position.moves().is_empty()
        && position.settings().board() == Board::CLASSIC
        && page.busy.get() == 0
    {
        for cell in taps
            .iter()
            .filter_map(|name| name.as_string()?.parse().ok())
        {
            page.send(Event::Press(Press {
                cell,
                is_repeat: true,
                is_imprecise: false,
            }));
        }
    }
}

/// Help lists the keys only for those who have some.
fn watch_for_keyboard(page: &'static Page) {
    // A phone sends keys too, but only to a box for text. A screen reader's press is a click that counts none.
    page.listen_first("keydown", |_, event| {
        if target_in(event, "input:not([type]), textarea").is_none() {
            one("#game").set_class("has-keyboard", true);
        }
    });
    page.listen_first("click", |_, event| {
        let is_press = event.is_trusted() && event.unchecked_ref::<UiEvent>().detail() == 0;
        if is_press && target_in(event, "button").is_some() {
            one("#game").set_class("has-keyboard", true);
        }
    });
}

/// Sees each click before its control does.
fn watch_clicks(page: &'static Page) {
    page.listen_first("pointerdown", |page, event| {
        page.clicks.borrow_mut().see_pointer(event.unchecked_ref());
    });
    page.listen_first("click", |page, event| {
        page.clicks.borrow_mut().see_click(event.unchecked_ref());
        if event.is_trusted() && !page.app.borrow().preferences().is_muted {
            page.speaker.borrow_mut().wake();
        }
    });
}
