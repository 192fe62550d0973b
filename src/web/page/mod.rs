//! Connects `index.html` to the [`App`]: events in, effects and a view out.

mod announce;
mod board_input;
mod controls;
mod dom;
mod double_click;
mod draw;

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::prelude::*;

use crate::app::{App, Effect, Event, Request};
use dom::{Dom, DomResult};
use double_click::DoubleClicks;

/// An instant reply would look like one click making two marks.
const REPLY_PAUSE_MS: i32 = 420;

struct Page {
    app: RefCell<App>,
    dom: Dom,
    double_clicks: Rc<RefCell<DoubleClicks>>,
}

/// Brings the project's own page to life. Not part of the public interface.
#[wasm_bindgen]
pub fn start_page() -> Result<(), JsValue> {
    let dom = Dom::find()?;
    // A second start must not bind second handlers.
    if dom.board.get_attribute("aria-busy").as_deref() != Some("true") {
        return Ok(());
    }
    let page = Rc::new(Page {
        app: RefCell::default(),
        double_clicks: double_click::watch(&dom)?,
        dom,
    });
    board_input::bind(&page)?;
    controls::bind(&page)?;
    page.draw()?;
    page.dom.board.set_attribute("aria-busy", "false")
}

impl Page {
    fn send(self: &Rc<Self>, event: Event) -> DomResult {
        let effects = self.app.borrow_mut().update(event);
        self.draw()?;
        effects.into_iter().try_for_each(|effect| match effect {
            Effect::Announce(text) => announce::say(&self.dom, &text),
            Effect::Nudge(cell) => draw::nudge(&self.dom, cell),
            Effect::Think(request) => self.answer_after_pause(request),
        })
    }

    fn draw(&self) -> DomResult {
        let view = self.app.borrow().view();
        draw::draw(&self.dom, &view)
    }

    fn answer_after_pause(self: &Rc<Self>, request: Request) -> DomResult {
        let page = Rc::clone(self);
        let reply = Closure::once_into_js(move || page.send(request.answer()?));
        self.dom
            .window
            .set_timeout_with_callback_and_timeout_and_arguments_0(
                reply.unchecked_ref(),
                REPLY_PAUSE_MS,
            )?;
        Ok(())
    }
}
