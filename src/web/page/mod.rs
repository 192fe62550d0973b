//! Connects `index.html` to the [`App`]: events in, effects and a view out.

mod address;
mod announce;
mod board_input;
mod clicks;
mod controls;
mod dom;
mod draw_board;
mod draw_notes;
mod draw_panel;
mod draw_review;
mod marks;
mod review_input;
mod settings_form;
mod spoken_input;
mod storage;
mod worker_client;

use std::cell::RefCell;

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::EventTarget;

use crate::app::{App, Effect, Event};
use clicks::Clicks;
use dom::{one, or_throw, window};
use draw_board::BoardDrawing;
use storage::BrowserStorage;
use worker_client::WorkerClient;

/// It lasts as long as the tab, and so do its handlers.
struct Page {
    app: RefCell<App>,
    board: RefCell<BoardDrawing>,
    worker: RefCell<WorkerClient>,
    clicks: RefCell<Clicks>,
}

type Handler = fn(&'static Page, &web_sys::Event);

/// Brings the project's own page to life. Not part of the public interface.
#[wasm_bindgen]
pub fn start_page(#[wasm_bindgen(unchecked_param_type = "() => Worker")] new_worker: Function) {
    let grid = one("#board");
    // A second start must not bind second handlers.
    if !grid.is("[aria-busy=true]") {
        return;
    }
    draw_panel::build();
    draw_review::build();
    settings_form::build();
    spoken_input::build();
    let (app, effects) = App::open(Box::new(BrowserStorage));
    let page = &*Box::leak(Box::new(Page {
        app: RefCell::new(app),
        board: RefCell::default(),
        worker: RefCell::default(),
        clicks: RefCell::default(),
    }));
    clicks::watch(page);
    worker_client::bind(page, new_worker);
    board_input::bind(page);
    controls::bind(page);
    spoken_input::bind(page);
    review_input::bind(page);
    // A tab that was asleep has missed its `storage` events.
    for kind in ["storage", "visibilitychange"] {
        page.listen(&window(), kind, |page, _| page.send(Event::Refresh));
    }
    page.show(effects);
    address::follow_links(page);
    grid.set("aria-busy", "false");
}

impl Page {
    fn send(&self, event: Event) {
        let effects = self.app.borrow_mut().update(event);
        self.show(effects);
    }

    fn show(&self, effects: Vec<Effect>) {
        let view = self.app.borrow().view();
        self.board.borrow_mut().draw(&view);
        draw_panel::draw(&view);
        draw_review::draw(&view);
        settings_form::draw(&view);
        spoken_input::draw(&view);
        address::hide_outdated_link(self);
        self.worker
            .borrow_mut()
            .follow(&self.app.borrow(), view.has_computer());
        spoken_input::show_speech(&effects);
        for effect in effects {
            match effect {
                Effect::Announce(text) => announce::say(&text),
                Effect::Nudge(cell) => draw_board::nudge(cell),
                Effect::Think(request) => self.worker.borrow_mut().begin(request),
                Effect::ClearEntry => spoken_input::clear_entry(),
                Effect::ShowBoard => controls::close_dialogs(),
                Effect::RefusePaste(reason) => controls::refuse_paste(&reason),
            }
        }
    }

    fn callback(&'static self, handler: Handler) -> Function {
        let call: Box<dyn Fn(_)> = Box::new(move |event: web_sys::Event| handler(self, &event));
        Closure::wrap(call).into_js_value().unchecked_into()
    }

    fn listen(&'static self, target: &EventTarget, kind: &str, handler: Handler) {
        or_throw(target.add_event_listener_with_callback(kind, &self.callback(handler)));
    }

    fn on(&'static self, selector: &str, kind: &str, handler: Handler) {
        for element in dom::all(selector) {
            self.listen(&element, kind, handler);
        }
    }
}
