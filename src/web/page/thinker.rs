//! Runs the computer's and the coach's searches in a Web Worker.
//!
//! A busy worker reads no messages, so a search is cancelled by ending its worker. Each request
//! brings the compiled module along, which makes the next worker quick to start.

use std::rc::Rc;
use std::time::Duration;

use js_sys::{Array, Function};
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Window, Worker};

use super::Page;
use super::dom::{DomResult, callback};
use crate::app::{self, App, Event, Request};
use crate::game::now_ms;

const THINKING_TIME: Duration = Duration::from_secs(1);

/// The worker's whole job. Not part of the public interface.
#[wasm_bindgen]
pub fn answer_request(question: &str) -> Result<String, JsValue> {
    Ok(app::answer(question, THINKING_TIME)?)
}

/// What the one timer is waiting for.
enum Stage {
    Delay,
    Search { began_ms: f64 },
    Pause(String),
}

pub struct Thinker {
    window: Window,
    new_worker: Function,
    worker: Option<Worker>,
    job: Option<(Request, Stage)>,
    timer: i32,
    // Made once, so that a long run of games leaves no closures behind.
    on_timer: Function,
    on_reply: Function,
    on_failure: Function,
}

impl Thinker {
    pub fn new(page: &Rc<Page>, new_worker: Function) -> Self {
        type Handler = fn(&mut Thinker, web_sys::Event) -> DomResult<Option<Event>>;
        let handle = |handler: Handler| {
            let page = Rc::clone(page);
            callback(Box::new(move |event| {
                let news = page
                    .thinker
                    .borrow_mut()
                    .as_mut()
                    .map(|thinker| handler(thinker, event));
                news.transpose()?
                    .flatten()
                    .map_or(Ok(()), |news| page.send(news))
            }))
        };
        Self {
            window: page.dom.window.clone(),
            new_worker,
            worker: None,
            job: None,
            timer: 0,
            on_timer: handle(|thinker, _| thinker.time_is_up()),
            on_reply: handle(|thinker, event| thinker.replied(event.unchecked_ref())),
            on_failure: handle(|thinker, event| {
                // Handled here, so it is not also the page's own error.
                event.prevent_default();
                Ok(thinker.fail())
            }),
        }
    }

    /// Ends a job that is no longer wanted, and has a worker ready while the computer has a seat.
    pub fn follow(&mut self, app: &App, is_needed: bool) {
        if let Some((_, stage)) = self.job.take_if(|(request, _)| !app.awaits(request.number)) {
            self.window.clear_timeout_with_handle(self.timer);
            if matches!(stage, Stage::Search { .. }) {
                self.end_worker();
            }
        }
        if is_needed {
            self.start_worker();
        }
    }

    /// [`Self::follow`] has ended any earlier job.
    pub fn begin(&mut self, request: Request) -> DomResult {
        match request.delay_ms {
            0 => self.search(request),
            delay_ms => self.wait(delay_ms, request, Stage::Delay),
        }
    }

    fn search(&mut self, request: Request) -> DomResult {
        self.start_worker();
        let message = Array::of3(
            &wasm_bindgen::module(),
            &request.number.into(),
            &request.question.as_str().into(),
        );
        let is_sent = self
            .worker
            .as_ref()
            .is_some_and(|w| w.post_message(&message).is_ok());
        let patience_ms = if is_sent { request.patience_ms } else { 0 };
        self.wait(patience_ms, request, Stage::Search { began_ms: now_ms() })
    }

    fn replied(&mut self, event: &MessageEvent) -> DomResult<Option<Event>> {
        let reply: Array = event.data().unchecked_into();
        let is_awaited =
            |(request, _): &&(Request, _)| reply.get(0).as_f64() == Some(request.number.into());
        let Some((request, Stage::Search { began_ms })) = self.job.as_ref().filter(is_awaited)
        else {
            return Ok(None);
        };
        let Some(text) = reply.get(1).as_string() else {
            return Ok(self.fail());
        };
        let pause_left = request.pause_ms - (now_ms() - began_ms) as i32;
        self.wait(pause_left, request.clone(), Stage::Pause(text))?;
        // A timer in a hidden tab can be a second late, so none is used without need.
        if pause_left > 0 {
            Ok(None)
        } else {
            self.time_is_up()
        }
    }

    fn time_is_up(&mut self) -> DomResult<Option<Event>> {
        self.window.clear_timeout_with_handle(self.timer);
        match self
            .job
            .take_if(|(_, stage)| !matches!(stage, Stage::Search { .. }))
        {
            Some((Request { number, .. }, Stage::Pause(text))) => {
                Ok(Some(Event::Reply { number, text }))
            }
            Some((request, _)) => self.search(request).map(|()| None),
            None => Ok(self.fail()),
        }
    }

    /// A worker that fails while it is idle is simply replaced when next needed.
    fn fail(&mut self) -> Option<Event> {
        self.end_worker();
        let (request, _) = self
            .job
            .take_if(|(_, stage)| matches!(stage, Stage::Search { .. }))?;
        self.window.clear_timeout_with_handle(self.timer);
        Some(Event::SearchFailed(request.number))
    }

    fn wait(&mut self, ms: i32, request: Request, stage: Stage) -> DomResult {
        self.window.clear_timeout_with_handle(self.timer);
        self.job = Some((request, stage));
        self.timer = self
            .window
            .set_timeout_with_callback_and_timeout_and_arguments_0(&self.on_timer, ms)?;
        Ok(())
    }

    /// Where the browser refuses, there is no worker, and the search fails for that.
    fn start_worker(&mut self) {
        if self.worker.is_none()
            && let Ok(worker) = self.new_worker.call0(&JsValue::NULL)
        {
            let worker: Worker = worker.unchecked_into();
            worker.set_onmessage(Some(&self.on_reply));
            worker.set_onerror(Some(&self.on_failure));
            self.worker = Some(worker);
        }
    }

    fn end_worker(&mut self) {
        if let Some(worker) = self.worker.take() {
            // Its late error must not be taken for its successor's.
            worker.set_onerror(None);
            worker.terminate();
        }
    }
}
