//! Follows a route: it awaits its code and its documents, and only then has the app show it.

use wasm_bindgen_futures::spawn_local;

use super::dom::one;
use super::links::address;
use super::parts;
use super::parts::Part::{self, Extras, Live, Puzzles, Store, Study, Tree};
use super::tab::Page;
use crate::app::{Event, Route};
use crate::record::Link;

pub fn open(page: &'static Page, route: Route) {
    spawn_local(go(page, route));
}

/// The board is busy from this call on, if the route will change it.
pub fn go(page: &'static Page, route: Route) -> impl Future<Output = ()> + use<> {
    let (needs, hides_board): (&[Part], _) = match &route {
        Route::Game(..) | Route::Invitation(_) | Route::DoubtfulLink => (&[Store], false),
        Route::Dialog(id) if id.starts_with("study") => (&[Store, Extras, Study], false),
        Route::Study(..) => (&[Store, Extras, Study], true),
        Route::Tree(_) => (&[Store, Extras, Tree], true),
        Route::Dialog(_)
        | Route::Invite { .. }
        | Route::MyGames
        | Route::Import
        | Route::Review(..) => (&[Store, Extras], false),
        Route::Puzzles(_) => (&[Store, Extras, Puzzles], false),
        Route::Puzzle(_) => (&[Store, Extras, Puzzles], true),
        Route::NewLive(_) => (&[Store, Live], false),
        Route::Live => (&[Store, Live], true),
    };
    let is_busy = hides_board || matches!(route, Route::Game(..) | Route::Invitation(_));
    page.busy.set(page.busy.get() + usize::from(is_busy));
    let is_loaded = needs.iter().all(|part| page.parts.borrow().contains(part));
    let is_hidden = hides_board && !is_loaded;
    if is_hidden {
        one("body").set_class("awaiting", true);
    }
    // A later choice of screen or sheet overtakes an earlier one that is still loading.
    let number = route
        .is_entry()
        .then(|| page.last_route.replace(page.last_route.get() + 1) + 1);
    let is_wanted = move || number.is_none_or(|it| it == page.last_route.get());
    async move {
        let reply = async {
            for &part in needs {
                parts::load(page, part).await?;
            }
            let task = (page.routers.borrow().iter())
                .find_map(|router| router(&page.app.borrow(), &route));
            Ok(match task {
                Some(task) => Some(task.await),
                None => None,
            })
        };
        let reply = reply.await;
        page.busy.set(page.busy.get() - usize::from(is_busy));
        if is_hidden {
            one("body").set_class("awaiting", false);
        }
        match reply {
            Ok(Some(reply)) if is_wanted() => page.act(|app| app.resume(reply)),
            Err(failure) if is_wanted() => {
                match route {
                    Route::Invitation(link) => address::put_back(&link),
                    Route::Puzzle(name) if !name.contains('\n') => {
                        address::put_back(&Link::Puzzle(name).to_string());
                    }
                    Route::Study(None, keys, _) => address::put_back(&format!("view=study&{keys}")),
                    Route::Tree(keys) => address::put_back(&format!("view=tree&{keys}")),
                    _ => {}
                }
                page.send(Event::Unreachable(failure));
            }
            _ => page.redraw(),
        }
    }
}

/// Opens the sheet with this id.
pub fn open_dialog(page: &'static Page, id: &str) {
    open(page, Route::Dialog(id.into()));
}
