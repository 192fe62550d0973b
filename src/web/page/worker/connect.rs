//! Downloads the engine, and connects the worker's client to the page: requests in, and replies out.

use std::cell::{OnceCell, RefCell};

use js_sys::{Function, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::client::{Callbacks, WorkerClient};
use crate::app::{Effect, Event};
use crate::web::page::parts::{self, Part};
use crate::web::page::tab::Page;

/// The client holds the callbacks that lead back to it.
type Client = &'static OnceCell<RefCell<WorkerClient>>;

/// `load` is `www/engine.js`'s.
pub fn connect(page: &'static Page, load: Function) {
    let place: Client = Box::leak(Box::default());
    let callback = |work: fn(&mut WorkerClient, &web_sys::Event) -> Option<Event>| {
        Page::function(Box::new(move |event| {
            report(page, place, |client| work(client, &event))
        }))
    };
    let callbacks = Callbacks {
        on_timer: callback(|client, _| client.time_is_up()),
        on_reply: callback(|client, event| client.replied(event.unchecked_ref())),
        on_error: callback(|client, event| {
            // It is handled here, so it is not also the page's own error.
            event.prevent_default();
            client.broke()
        }),
    };
    let client = place.get_or_init(|| WorkerClient::new(callbacks).into());
    download(page, place, &load);
    page.add_drawing(Box::new(move |frame| {
        client
            .borrow_mut()
            .follow(frame.app, frame.choices.has_computer());
        for effect in frame.effects {
            if let Effect::Ask(request) = effect
                && frame.app.awaits(request.number)
            {
                client.borrow_mut().begin(request.clone());
                download(page, place, &load);
            }
        }
    }));
}

/// If the download fails, the next request tries again.
fn download(page: &'static Page, client: Client, load: &Function) {
    if client
        .get()
        .is_some_and(|it| it.borrow_mut().begin_download())
    {
        let loading = load.call0(&JsValue::NULL).map(Promise::from);
        spawn_local(async move {
            let engine = async { JsFuture::from(loading?).await }.await;
            report(page, client, |it| {
                it.take_engine(engine.map(JsCast::unchecked_into).map_err(parts::failure))
            });
            // Nobody is waiting for these, so a failure is left to whoever needs them.
            for part in [Part::Store, Part::Extras] {
                let _ = parts::load(page, part).await;
            }
        });
    }
}

fn report(
    page: &'static Page,
    client: Client,
    work: impl FnOnce(&mut WorkerClient) -> Option<Event>,
) {
    if let Some(news) = client.get().and_then(|it| work(&mut it.borrow_mut())) {
        page.send(news);
    }
}
