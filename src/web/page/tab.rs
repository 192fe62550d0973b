use std::cell::{self, RefCell};

use js_sys::Function;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::EventTarget;

use super::board::cell::nudge;
use super::board::draw::BoardDrawing;
use super::clicks::Clicks;
use super::dialogs::Dialogs;
use super::dom::{all, document, or_throw};
use super::frame::Frame;
use super::history::History;
use super::parts::Part;
use super::sound::Speaker;
use super::{announce, by_ear, cards, choices, panel, routes, storage, words};
use crate::app::{App, Effect, Event, Route, StoreTask};
use crate::store::Store;

/// It lasts as long as the tab, and so do its handlers.
pub struct Page {
    pub app: RefCell<App>,
    pub store: Store,
    pub board: RefCell<BoardDrawing>,
    pub clicks: RefCell<Clicks>,
    pub speaker: RefCell<Speaker>,
    pub dialogs: Dialogs,
    pub history: History,
    /// How many routes are loading that will change the board.
    pub busy: cell::Cell<usize>,
    /// The number of the last screen or sheet that was asked for.
    pub last_route: cell::Cell<u32>,
    /// Whether the browser has promised to keep what is stored.
    pub is_persistent: cell::Cell<Option<bool>>,
    /// The parts that have arrived, their ways to their screens, and how they draw.
    pub parts: RefCell<Vec<Part>>,
    pub routers: RefCell<Vec<Router>>,
    drawings: RefCell<Vec<Drawing>>,
    /// Starts the app's work with the store. Until it has arrived, that work waits.
    pub run_tasks: cell::Cell<fn(&'static Page)>,
}

type Router = fn(&App, &Route) -> Option<StoreTask>;
type Drawing = Box<dyn Fn(&Frame)>;
pub type Handler = fn(&'static Page, &web_sys::Event);

impl Page {
    pub fn new(app: App, store: Store) -> &'static Self {
        Box::leak(Box::new(Self {
            app: RefCell::new(app),
            store,
            board: RefCell::default(),
            clicks: RefCell::default(),
            speaker: RefCell::default(),
            dialogs: Dialogs::default(),
            history: History::default(),
            busy: cell::Cell::default(),
            last_route: cell::Cell::default(),
            is_persistent: cell::Cell::default(),
            parts: RefCell::default(),
            routers: RefCell::new(vec![App::to_dialog]),
            drawings: RefCell::default(),
            run_tasks: cell::Cell::new(|_| {}),
        }))
    }

    pub fn send(&'static self, event: Event) {
        if matches!(event, Event::Close) {
            self.abandon_route();
        }
        self.act(|app| app.update(event));
    }

    /// A screen or sheet that is still loading will not open, as the player has gone elsewhere.
    pub fn abandon_route(&self) {
        self.last_route.update(|number| number + 1);
    }

    pub fn redraw(&'static self) {
        self.act(|_| Vec::new());
    }

    /// Has the app do something, and shows what has come of it.
    pub fn act(&'static self, action: impl FnOnce(&mut App) -> Vec<Effect>) {
        let mut effects = self.notice_closed_dialog();
        effects.extend(action(&mut self.app.borrow_mut()));
        self.show(effects);
    }

    /// Some browsers close a dialog with no `cancel` event, and tell of that only later.
    fn notice_closed_dialog(&self) -> Vec<Effect> {
        match self.dialogs.has_closed() {
            true => self.app.borrow_mut().update(Event::Close),
            false => Vec::new(),
        }
    }

    pub fn show(&'static self, effects: Vec<Effect>) {
        self.run_tasks.get()(self);
        for effect in &effects {
            if let Effect::Open(route) = effect {
                routes::open(self, route.clone());
            }
        }
        self.draw(&effects);
        for effect in effects {
            match effect {
                Effect::Announce(message) => announce::say(&message),
                Effect::Nudge(cell) => nudge(cell),
                Effect::Sound(sound) => self.speaker.borrow().play(sound),
                Effect::ClearEntry => by_ear::draw::clear_entry(),
                Effect::Persist => spawn_local(async move {
                    self.is_persistent.set(Some(storage::persist().await));
                    self.redraw();
                }),
                // The drawings have seen to the others.
                _ => {}
            }
        }
    }

    fn draw(&self, effects: &[Effect]) {
        let app = self.app.borrow();
        let routes = app.routes();
        let frame = Frame {
            view: app.view(),
            choices: app.choices(),
            sheet: app.sheet_view(),
            opened: self.dialogs.show(routes.last()),
            has_sheet: self.dialogs.is_showing(),
            is_busy: self.busy.get() > 0,
            app: &app,
            effects,
        };
        words::use_names(&frame.view.names, frame.view.board.look);
        self.board.borrow_mut().draw(&frame);
        panel::draw(&frame);
        cards::draw::draw(&frame);
        choices::opponent::draw(&frame.choices);
        choices::settings::apply(app.preferences());
        by_ear::draw::draw(&frame);
        self.drawings.borrow().iter().for_each(|draw| draw(&frame));
        self.dialogs.mark_more_below();
        self.history.follow(&routes);
    }

    pub fn add_router(&self, router: Router) {
        self.routers.borrow_mut().push(router);
    }

    pub fn add_drawing(&self, drawing: Drawing) {
        self.drawings.borrow_mut().push(drawing);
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

    /// Listens anywhere in the page, and before the event's own target.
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
