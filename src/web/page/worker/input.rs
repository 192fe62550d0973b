//! Connects the worker's client to the page: requests in, and replies out.

use std::cell::{OnceCell, RefCell};

use js_sys::Function;
use wasm_bindgen::prelude::*;

use super::client::{Callbacks, Engine, WorkerClient};
use super::download::Waiting;
use crate::app::{Effect, Event};
use crate::web::page::tab::Page;

type Work = fn(&mut WorkerClient, &web_sys::Event) -> Option<Event>;

pub fn bind(page: &'static Page, engine: &JsValue, waiting: Option<Waiting>) {
    let engine: Engine = engine.clone().unchecked_into();
    // The client holds the callbacks that lead back to it.
    let place: &'static OnceCell<RefCell<WorkerClient>> = Box::leak(Box::default());
    let callback = |work: Work| -> Function {
        Page::function(Box::new(move |event| {
            let news = place
                .get()
                .and_then(|it| work(&mut it.borrow_mut(), &event));
            if let Some(news) = news {
                page.send(news);
            }
        }))
    };
    let callbacks = Callbacks {
        on_timer: callback(|client, _| client.time_is_up()),
        on_reply: callback(|client, event| client.replied(event.unchecked_ref())),
        on_error: callback(|client, event| {
            // Handled here, so it is not also the page's own error.
            event.prevent_default();
            client.broke()
        }),
    };
    let client = place.get_or_init(|| WorkerClient::new(engine, callbacks).into());
    if let Some((request, asked_ms)) = waiting {
        client.borrow_mut().resume(request, asked_ms);
    }
    page.add_drawing(Box::new(move |view, effects| {
        let (mut client, app) = (client.borrow_mut(), page.app.borrow());
        client.follow(&app, view.has_computer());
        for effect in effects {
            if let Effect::Ask(request) = effect
                && app.awaits(request.number)
            {
                client.begin(request.clone());
            }
        }
    }));
    page.show(Vec::new());
}
