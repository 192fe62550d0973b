//! Connects the app to what is stored: the database, old saves and other tabs.

use wasm_bindgen_futures::spawn_local;

use super::dom::window;
use super::tab::Page;
use crate::app::{App, Effect, Event};
use crate::store::Store;

pub async fn open_app(store: Store, has_relay: bool) -> (App, Vec<Effect>) {
    let damaged = read_old_saves(&store).await;
    let (mut app, mut effects) = App::open(store, has_relay);
    effects.extend(
        damaged
            .map(|count| app.tell_of_damage(count))
            .unwrap_or_default(),
    );
    (app, effects)
}

pub fn bind(page: &'static Page) {
    page.add_router(App::to_play);
    page.run_tasks.set(|page| {
        for task in page.app.borrow_mut().take_tasks() {
            spawn_local(async move {
                let reply = task.await;
                page.act(|app| app.resume(reply));
            });
        }
    });
    // A tab that was asleep has missed its `storage` events.
    for kind in ["storage", "visibilitychange"] {
        page.listen(&window(), kind, |page, _| spawn_local(refresh(page)));
    }
    spawn_local(refresh(page));
}

async fn refresh(page: &'static Page) {
    if let Some(count) = read_old_saves(&page.store).await {
        page.act(|app| app.tell_of_damage(count));
    }
    page.send(Event::Refresh);
}

/// Takes in anything new that a released version has stored. Returns how many lines were damaged, if any were.
async fn read_old_saves(store: &Store) -> Option<usize> {
    let damaged = store
        .has_unread_saves()
        .then(|| store.read_old_saves())?
        .await;
    Some(damaged).filter(|&count| count > 0)
}
