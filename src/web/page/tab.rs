use std::cell::{self, RefCell};

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::EventTarget;

use super::board::cell::nudge;
use super::board::draw::BoardDrawing;
use super::board::input::follow_pointer;
use super::clicks::Clicks;
use super::dom::{all, document, or_throw};
use super::links::{address, boxes};
use super::sound::Speaker;
use super::worker::download::{self, EngineDownload};
use super::{announce, by_ear, cards, choices, dialogs, panel, parts, words};
use crate::app::{App, Effect, Event, Part, View};
use crate::rules::Cell;

/// It lasts as long as the tab, and so do its handlers.
pub struct Page {
    pub app: RefCell<App>,
    pub board: RefCell<BoardDrawing>,
    /// The cell under the pointer.
    pub pointer: cell::Cell<Option<Cell>>,
    pub engine: RefCell<EngineDownload>,
    pub clicks: RefCell<Clicks>,
    pub speaker: RefCell<Speaker>,
    /// Those that have arrived, and how they draw.
    pub parts: RefCell<Vec<Part>>,
    drawings: RefCell<Vec<Drawing>>,
}

type Drawing = Box<dyn Fn(&View, &[Effect])>;
pub type Handler = fn(&'static Page, &web_sys::Event);

impl Page {
    pub fn new(app: App, load_engine: Function) -> &'static Self {
        Box::leak(Box::new(Self {
            app: RefCell::new(app),
            board: RefCell::default(),
            pointer: cell::Cell::default(),
            engine: RefCell::new(EngineDownload::new(load_engine)),
            clicks: RefCell::default(),
            speaker: RefCell::default(),
            parts: RefCell::default(),
            drawings: RefCell::default(),
        }))
    }

    pub fn send(&'static self, event: Event) {
        let effects = self.app.borrow_mut().update(event);
        self.show(effects);
    }

    pub fn show(&'static self, effects: Vec<Effect>) {
        let view = self.app.borrow().view();
        words::use_names(&view.names);
        self.board.borrow_mut().draw(&view);
        follow_pointer(self);
        panel::draw(&view);
        cards::draw::draw(&view);
        choices::opponent::draw(&view);
        choices::settings::draw(&view);
        boxes::hide_outdated_link(|| self.full_link());
        by_ear::draw::draw(&view, &effects);
        for draw in self.drawings.borrow().iter() {
            draw(&view, &effects);
        }
        for effect in effects {
            match effect {
                Effect::Announce(message) => announce::say(&message),
                Effect::Nudge(cell) => nudge(cell),
                Effect::Sound(sound) => self.speaker.borrow().play(sound),
                Effect::Ask(request) => download::hold(self, request),
                Effect::Load(part, event) => {
                    parts::with(self, part, Box::new(move || self.send(event)));
                }
                // The part that they belong to has seen to them.
                Effect::Socket(_)
                | Effect::RefuseName(_)
                | Effect::RefusePaste(_)
                | Effect::ReportBackup(_)
                | Effect::Tick(_)
                | Effect::OpenSheet
                | Effect::RedrawSheet => {}
                Effect::ClearEntry => by_ear::draw::clear_entry(),
                Effect::ShowBoard => dialogs::close_all(),
            }
        }
    }

    pub fn add_drawing(&self, drawing: Drawing) {
        self.drawings.borrow_mut().push(drawing);
    }

    /// A dialog is drawn only while it is open.
    pub fn open_dialog(&'static self, selector: &str) {
        dialogs::open(selector);
        self.show(Vec::new());
    }

    /// The address of the game on the board.
    pub fn full_link(&self) -> String {
        address::with_link(&self.app.borrow().link_to_send())
    }

    pub fn callback(&'static self, handler: Handler) -> Function {
        Self::function(Box::new(move |event| handler(self, &event)))
    }

    pub fn function(call: Box<dyn Fn(web_sys::Event)>) -> Function {
        Closure::wrap(call).into_js_value().unchecked_into()
    }

    pub fn listen(&'static self, target: &EventTarget, kind: &str, handler: Handler) {
        or_throw(target.add_event_listener_with_callback(kind, &self.callback(handler)));
    }

    /// Anywhere in the page, and before the event's own target.
    pub fn listen_first(&'static self, kind: &str, handler: Handler) {
        let handler = self.callback(handler);
        or_throw(document().add_event_listener_with_callback_and_bool(kind, &handler, true));
    }

    pub fn on(&'static self, selector: &str, kind: &str, handler: Handler) {
        for element in all(selector) {
            self.listen(&element, kind, handler);
        }
    }
}
