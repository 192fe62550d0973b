//! Keeps the browser's history in step with what lies over the game. Each screen or sheet has an
//! entry, whose state names it and all beneath it. So Back closes it, and Forward and a reload
//! return to it.
//!
//! Closing one by a button does not go back, as the browser would do that later, and cancel a
//! reload or a link that came in between. Its entry is emptied instead. The next screen or sheet
//! uses it again, and Back passes over it.

use std::cell::{Cell, RefCell};

use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;

use super::dom::{or_throw, window};
use super::links::address;
use super::routes;
use super::tab::Page;
use crate::app::{Event, GameEvent, Route};

#[derive(Default)]
pub struct History {
    current: RefCell<Entry>,
    /// How many entries are being opened again.
    restoring: Cell<usize>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Entry {
    /// They come first, as `www/boot.js` reads their number from the first byte.
    routes: Vec<Route>,
    /// Each address that is opened begins a new run of entries, with the next number.
    run: u32,
    /// How many entries of its run come before it. It has at most so many routes.
    depth: usize,
}

fn history() -> web_sys::History {
    or_throw(window().history())
}

impl Entry {
    fn state(&self) -> Uint8Array {
        Uint8Array::from(&*postcard::to_allocvec(self).unwrap_or_default())
    }
}

impl History {
    /// Makes the history lead to these routes. A browser may refuse, as Safari does after many
    /// changes. The game then goes on without Back.
    pub fn follow(&self, routes: &[Route]) {
        let mut entry = self.current.borrow_mut();
        if entry.routes == routes || self.restoring.get() > 0 {
            return;
        }
        entry.routes = routes[..routes.len().min(entry.depth)].to_vec();
        let _ = history().replace_state(&entry.state(), "");
        for route in &routes[entry.routes.len()..] {
            entry.depth += 1;
            entry.routes.push(route.clone());
            let _ = history().push_state(&entry.state(), "");
        }
    }
}

/// Shows what the current entry names, or else opens the link in its address.
pub fn arrive(page: &'static Page) {
    let (left, link) = (page.history.current.take(), address::take_link());
    let state = history()
        .state()
        .and_then(JsCast::dyn_into::<Uint8Array>)
        .ok();
    let stored = state.and_then(|it| postcard::from_bytes(&it.to_vec()).ok());
    let mut entry = stored.unwrap_or(Entry {
        run: left.run + 1,
        ..Entry::default()
    });
    if entry.run == left.run && entry.depth < left.depth {
        entry.routes = left.routes;
        // With nothing to close, Back was meant to go further.
        if entry.routes.pop().is_none() {
            let _ = history().back();
        }
        entry.routes.truncate(entry.depth);
    }
    let _ = history().replace_state(&entry.state(), "");
    let routes = entry.routes.clone();
    page.history.current.replace(entry);
    page.abandon_route();
    match link {
        Some(link) => page.send(Event::Game(GameEvent::OpenLink(link))),
        None => restore(page, routes),
    }
}

/// Closes and opens screens and sheets until these are the routes.
fn restore(page: &'static Page, routes: Vec<Route>) {
    page.history.restoring.update(|count| count + 1);
    let open = page.app.borrow().routes();
    let shared = open.iter().zip(&routes).take_while(|(a, b)| a == b).count();
    open[shared..].iter().for_each(|_| page.send(Event::Close));
    let is_screen = |route: &Route| {
        matches!(
            route,
            Route::Review(..) | Route::Study(..) | Route::Tree(_) | Route::Puzzle(_)
        )
    };
    let busy = usize::from(routes[shared..].iter().any(is_screen));
    page.busy.update(|count| count + busy);
    spawn_local(async move {
        for route in &routes[shared..] {
            if page.history.current.borrow().routes == routes {
                routes::go(page, route.clone()).await;
            }
        }
        page.busy.update(|count| count - busy);
        page.history.restoring.update(|count| count - 1);
        page.redraw();
    });
}
