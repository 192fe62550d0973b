//! What the worker, its timer and its download tell the page.

use js_sys::Function;
use wasm_bindgen::JsCast;

use super::client::{Callbacks, WorkerClient};
use crate::app::{Event, Part};
use crate::web::page::parts;
use crate::web::page::tab::Page;

pub fn bind(page: &'static Page, load_engine: Function) {
    page.worker.borrow_mut().callbacks = Some(Callbacks {
        load_engine,
        on_loaded: page.callback(|page, engine| {
            // They come together.
            parts::start(page, Part::Extras);
            pass_on(page, &|client| client.loaded(engine));
        }),
        on_not_loaded: page.callback(|page, why| pass_on(page, &|client| client.not_loaded(why))),
        on_timer: page.callback(|page, _| pass_on(page, &WorkerClient::time_is_up)),
        on_reply: page
            .callback(|page, event| pass_on(page, &|client| client.replied(event.unchecked_ref()))),
        on_error: page.callback(|page, event| {
            // Handled here, so it is not also the page's own error.
            event.prevent_default();
            pass_on(page, &WorkerClient::broke);
        }),
    });
}

fn pass_on(page: &'static Page, work: &dyn Fn(&mut WorkerClient) -> Option<Event>) {
    let news = work(&mut page.worker.borrow_mut());
    if let Some(news) = news {
        page.send(news);
    }
}
