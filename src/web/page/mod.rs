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
mod storage;
mod thinker;

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::Function;
use wasm_bindgen::prelude::*;

use crate::app::{App, Effect, Event};
use clicks::Clicks;
use dom::{Dom, DomResult, listen};
use draw_board::BoardDrawing;
use storage::BrowserStorage;
use thinker::Thinker;

struct Page {
    app: RefCell<App>,
    dom: Dom,
    // These two are made once the page exists, as their handlers refer to it.
    board: RefCell<Option<BoardDrawing>>,
    thinker: RefCell<Option<Thinker>>,
    clicks: Rc<RefCell<Clicks>>,
}

/// Brings the project's own page to life. Not part of the public interface.
#[wasm_bindgen]
pub fn start_page(
    #[wasm_bindgen(unchecked_param_type = "() => Worker")] new_worker: Function,
) -> Result<(), JsValue> {
    let dom = Dom::find()?;
    let grid = dom.one("#board")?;
    // A second start must not bind second handlers.
    if grid.get_attribute("aria-busy").as_deref() != Some("true") {
        return Ok(());
    }
    draw_panel::build(&dom)?;
    draw_review::build(&dom)?;
    settings_form::build(&dom)?;
    let (app, effects) = App::open(Box::new(BrowserStorage(dom.window.clone())));
    let page = Rc::new(Page {
        app: RefCell::new(app),
        board: RefCell::default(),
        thinker: RefCell::default(),
        clicks: clicks::watch(&dom)?,
        dom,
    });
    let board = BoardDrawing::new(&page.dom, board_input::on_click(&page))?;
    page.board.replace(Some(board));
    page.thinker.replace(Some(Thinker::new(&page, new_worker)));
    board_input::bind_keys(&page)?;
    controls::bind(&page)?;
    review_input::bind(&page)?;
    // A tab that was asleep has missed its `storage` events.
    for kind in ["storage", "visibilitychange"] {
        let on_change = Rc::clone(&page);
        listen(&page.dom.window, kind, move |_| {
            on_change.send(Event::Refresh)
        })?;
    }
    page.show(effects)?;
    address::follow_links(&page)?;
    grid.set_attribute("aria-busy", "false")
}

impl Page {
    fn send(self: &Rc<Self>, event: Event) -> DomResult {
        let effects = self.app.borrow_mut().update(event);
        self.show(effects)
    }

    fn show(self: &Rc<Self>, effects: Vec<Effect>) -> DomResult {
        let (dom, view) = (&self.dom, self.app.borrow().view());
        if let Some(board) = self.board.borrow_mut().as_mut() {
            board.draw(dom, &view)?;
        }
        draw_panel::draw(dom, &view)?;
        draw_review::draw(dom, &view)?;
        settings_form::draw(dom, &view)?;
        address::hide_outdated_link(self)?;
        self.with_thinker(|thinker| {
            thinker.follow(&self.app.borrow(), view.has_computer());
            Ok(())
        })?;
        effects.into_iter().try_for_each(|effect| match effect {
            Effect::Announce(text) => announce::say(dom, &text),
            Effect::Nudge(cell) => draw_board::nudge(dom, cell),
            Effect::Think(request) => self.with_thinker(|thinker| thinker.begin(request)),
            Effect::ShowBoard => controls::close_dialogs(dom),
            Effect::RefusePaste(reason) => controls::refuse_paste(dom, &reason),
        })
    }

    fn with_thinker(&self, work: impl FnOnce(&mut Thinker) -> DomResult) -> DomResult {
        self.thinker.borrow_mut().as_mut().map_or(Ok(()), work)
    }
}
