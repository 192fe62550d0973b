//! Downloads the engine, and holds a request until it is there. The worker's client arrives with it.

use js_sys::Function;
use wasm_bindgen::prelude::*;

use crate::app::{Event, Part, Request};
use crate::game::now_ms;
use crate::web::page::dom::{Promise, or_throw};
use crate::web::page::parts;
use crate::web::page::tab::Page;

pub struct EngineDownload {
    /// `www/engine.js`'s.
    load: Function,
    stage: Stage,
    waiting: Option<Waiting>,
}

/// A request, and when it was made.
pub type Waiting = (Request, f64);

#[derive(PartialEq)]
enum Stage {
    Absent,
    Running,
    Done,
}

impl EngineDownload {
    pub fn new(load: Function) -> Self {
        Self {
            load,
            stage: Stage::Absent,
            waiting: None,
        }
    }
}

/// Once the engine is there, the client sees the requests itself.
pub fn hold(page: &'static Page, request: Request) {
    if page.engine.borrow().stage != Stage::Done {
        page.engine.borrow_mut().waiting = Some((request, now_ms()));
        begin(page);
    }
}

pub fn begin(page: &'static Page) {
    let mut download = page.engine.borrow_mut();
    if download.stage == Stage::Absent {
        download.stage = Stage::Running;
        let loading: Promise = or_throw(download.load.call0(&JsValue::NULL)).unchecked_into();
        loading.either(&page.callback(loaded), &page.callback(not_loaded));
    }
}

fn loaded(page: &'static Page, engine: &web_sys::Event) {
    // They come together.
    parts::start(page, Part::Extras);
    parts::start_worker(page, engine, end(page, Stage::Done));
}

/// The next request tries again.
fn not_loaded(page: &'static Page, why: &web_sys::Event) {
    if let Some((Request { number, .. }, _)) = end(page, Stage::Absent) {
        let answer = Err(parts::failure(why));
        page.send(Event::Reply { number, answer });
    }
}

/// Returns the request that has waited, if it is still wanted.
fn end(page: &Page, stage: Stage) -> Option<Waiting> {
    let mut download = page.engine.borrow_mut();
    download.stage = stage;
    let waiting = download.waiting.take();
    waiting.filter(|(request, _)| page.app.borrow().awaits(request.number))
}
