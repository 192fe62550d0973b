use std::cell::RefCell;

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::EventTarget;

use super::board::draw::{BoardDrawing, nudge};
use super::clicks::Clicks;
use super::dom::{all, or_throw};
use super::worker::client::WorkerClient;
use super::{address, announce, by_ear, dialogs, panel, review, settings};
use crate::app::{App, Effect, Event};

/// It lasts as long as the tab, and so do its handlers.
pub struct Page {
    pub app: RefCell<App>,
    pub board: RefCell<BoardDrawing>,
    pub worker: RefCell<WorkerClient>,
    pub clicks: RefCell<Clicks>,
}

type Handler = fn(&'static Page, &web_sys::Event);

impl Page {
    pub fn new(app: App) -> &'static Self {
        Box::leak(Box::new(Self {
            app: RefCell::new(app),
            board: RefCell::default(),
            worker: RefCell::default(),
            clicks: RefCell::default(),
        }))
    }

    pub fn send(&self, event: Event) {
        let effects = self.app.borrow_mut().update(event);
        self.show(effects);
    }

    pub fn show(&self, effects: Vec<Effect>) {
        let view = self.app.borrow().view();
        self.board.borrow_mut().draw(&view);
        panel::draw(&view);
        review::draw::draw(&view);
        settings::form::draw(&view);
        settings::link_boxes::hide_outdated_link(|| self.full_link());
        by_ear::draw::draw(&view, &effects);
        self.worker
            .borrow_mut()
            .follow(&self.app.borrow(), view.has_computer());
        for effect in effects {
            match effect {
                Effect::Announce(message) => announce::say(&message),
                Effect::Nudge(cell) => nudge(cell),
                Effect::Ask(request) => self.worker.borrow_mut().begin(request),
                Effect::ClearEntry => by_ear::draw::clear_entry(),
                Effect::ShowBoard => dialogs::close_all(),
                Effect::RefusePaste(reason) => settings::link_boxes::refuse_paste(&reason),
            }
        }
    }

    /// The address of the game on the board.
    pub fn full_link(&self) -> String {
        address::with_link(&self.app.borrow().link_to_send())
    }

    pub fn callback(&'static self, handler: Handler) -> Function {
        let call: Box<dyn Fn(_)> = Box::new(move |event: web_sys::Event| handler(self, &event));
        Closure::wrap(call).into_js_value().unchecked_into()
    }

    pub fn listen(&'static self, target: &EventTarget, kind: &str, handler: Handler) {
        or_throw(target.add_event_listener_with_callback(kind, &self.callback(handler)));
    }

    pub fn on(&'static self, selector: &str, kind: &str, handler: Handler) {
        for element in all(selector) {
            self.listen(&element, kind, handler);
        }
    }
}
