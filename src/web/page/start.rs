use js_sys::{Array, Function};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::database::IndexedDb;
use super::dom::{find, one, or_throw, window};
use super::storage::BrowserStorage;
use super::tab::Page;
use super::{board, buttons, by_ear, cards, choices, history, language, parts, worker};
use crate::app::{App, Event, Failure, Press};
use crate::rules::Board;
use crate::store::Store;

/// Brings the page to life. `load_engine` is `www/engine.js`'s, and `taps` names the cells that
/// have been tapped on the first paint's board.
#[wasm_bindgen]
pub async fn start_page(load_engine: Function, taps: Array) {
    let store = Store::new(Box::new(BrowserStorage), Box::new(IndexedDb::default()));
    let old_saves = parts::read_old_saves(&store).await;
    // A second start must not bind second handlers.
    if find(".card").is_some() {
        return;
    }
    language::take_words();
    cards::draw::build();
    choices::settings::build();
    by_ear::draw::build();

    let (app, effects) = App::open(store.clone(), one("html").is("[data-relay]"));
    let page = Page::new(app);
    watch_clicks(page);
    board::input::bind(page);
    buttons::bind(page);
    language::bind(page);
    choices::input::bind(page);
    by_ear::input::bind(page);
    worker::connect(page, load_engine);
    watch_other_tabs(page, store);
    page.listen(&window(), "popstate", |page, _| history::arrive(page));
    history::arrive(page);
    page.show(effects);
    report(page, old_saves);
    play_taps(page, &taps);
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

fn watch_other_tabs(page: &'static Page, store: Store) {
    let refresh = Page::function(Box::new(move |_| {
        let store = store.clone();
        spawn_local(async move {
            report(page, parts::read_old_saves(&store).await);
            page.send(Event::Refresh);
        });
    }));
    // A tab that was asleep has missed its `storage` events.
    for kind in ["storage", "visibilitychange"] {
        or_throw(window().add_event_listener_with_callback(kind, &refresh));
    }
}

fn report(page: &'static Page, old_saves: Result<usize, Failure>) {
    match old_saves {
        Ok(0) => {}
        Ok(damaged) => page.act(|app| app.tell_of_damage(damaged)),
        Err(failure) => page.send(Event::Unreachable(failure)),
    }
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
