//! Keeps the browser's history in step with what lies over the game. Each screen or sheet is one
//! entry, whose state names it and all beneath it. So Back closes it, and Forward and a reload
//! return to it.

use std::cell::{Cell, RefCell};

use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;

use super::dom::{or_throw, window};
use super::links::address;
use super::routes;
use super::tab::Page;
use crate::app::{Event, GameEvent, Route};

#[derive(Default)]
pub struct History {
    /// The routes of the current entry.
    entry: RefCell<Vec<Route>>,
    /// Whether this page has asked to go back, and the browser has yet to do so.
    is_going_back: Cell<bool>,
    /// How many entries are being opened again.
    restoring: Cell<usize>,
}

fn history() -> web_sys::History {
    or_throw(window().history())
}

impl History {
    /// Makes the history lead to these routes.
    pub fn follow(&self, routes: &[Route]) {
        let mut entry = self.entry.borrow_mut();
        if *entry == routes || self.is_going_back.get() || self.restoring.get() > 0 {
            return;
        }
        let shared = entry.iter().zip(routes).take_while(|(a, b)| a == b).count();
        // The first entry that differs can be written over, and those after it must go.
        let kept = entry.len().min(routes.len()).min(shared + 1);
        let surplus = entry.len() - kept;
        if surplus > 0 && history().length().is_ok_and(|it| it as usize > surplus) {
            let asked = history().go_with_delta(-(surplus as i32));
            return self.is_going_back.set(asked.is_ok());
        }
        let state =
            |depth| Uint8Array::from(&*postcard::to_allocvec(&routes[..depth]).unwrap_or_default());
        // A browser may refuse, as Safari does after many changes. The game goes on without Back.
        if kept > shared || surplus > 0 {
            let _ = history().replace_state(&state(kept), "");
        }
        for depth in kept + 1..=routes.len() {
            let _ = history().push_state(&state(depth), "");
        }
        *entry = routes.to_vec();
    }
}

/// Shows what the current entry names, or else opens the link in its address.
pub fn arrive(page: &'static Page) {
    let state = history()
        .state()
        .and_then(JsCast::dyn_into::<Uint8Array>)
        .ok();
    let routes: Option<Vec<Route>> = state.and_then(|it| postcard::from_bytes(&it.to_vec()).ok());
    let routes = routes.unwrap_or_default();
    page.history.entry.replace(routes.clone());
    let was_asked = page.history.is_going_back.take();
    if let Some(link) = address::take_link() {
        return page.send(Event::Game(GameEvent::OpenLink(link)));
    } else if was_asked {
        return page.redraw();
    }
    // Whatever is still loading was meant for the entry that has been left.
    page.last_route.set(page.last_route.get() + 1);
    page.history.restoring.set(page.history.restoring.get() + 1);
    let open = page.app.borrow().routes();
    let shared = open.iter().zip(&routes).take_while(|(a, b)| a == b).count();
    open[shared..].iter().for_each(|_| page.send(Event::Close));
    let missing = routes[shared..].to_vec();
    let busy = usize::from(
        missing
            .iter()
            .any(|it| matches!(it, Route::Study(..) | Route::Puzzle(_))),
    );
    page.busy.set(page.busy.get() + busy);
    spawn_local(async move {
        for route in missing {
            if *page.history.entry.borrow() == routes {
                routes::go(page, route).await;
            }
        }
        page.busy.set(page.busy.get() - busy);
        page.history.restoring.set(page.history.restoring.get() - 1);
        page.redraw();
    });
}
