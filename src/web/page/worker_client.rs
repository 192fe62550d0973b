//! Runs the computer's and the coach's searches in a Web Worker.
//!
//! A busy worker reads no messages, so a search is cancelled by ending its worker. Each request
//! brings the compiled module along, which makes the next worker quick to start.

use std::time::Duration;

use js_sys::{Array, Function};
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker};

use super::Page;
use super::dom::{document, or_throw, window};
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

#[derive(Default)]
pub struct WorkerClient {
    worker: Option<Worker>,
    job: Option<(Request, Stage)>,
    timer: i32,
    // Functions, made once, so that a long run of games leaves no closures behind.
    new_worker: JsValue,
    on_timer: JsValue,
    on_reply: JsValue,
    on_failure: JsValue,
}

pub fn bind(page: &'static Page, new_worker: Function) {
    let mut worker = page.worker.borrow_mut();
    worker.new_worker = new_worker.into();
    worker.on_timer = page
        .callback(|page, _| pass_on(page, &WorkerClient::time_is_up))
        .into();
    worker.on_reply = page
        .callback(|page, event| pass_on(page, &|worker| worker.replied(event.unchecked_ref())))
        .into();
    worker.on_failure = page
        .callback(|page, event| {
            // Handled here, so it is not also the page's own error.
            event.prevent_default();
            pass_on(page, &WorkerClient::fail);
        })
        .into();
}

fn pass_on(page: &Page, work: &dyn Fn(&mut WorkerClient) -> Option<Event>) {
    let news = work(&mut page.worker.borrow_mut());
    if let Some(news) = news {
        page.send(news);
    }
}

impl WorkerClient {
    /// Ends a job that is no longer wanted, and has a worker ready while the computer has a seat.
    pub fn follow(&mut self, app: &App, is_needed: bool) {
        if let Some((_, stage)) = self.job.take_if(|(request, _)| !app.awaits(request.number)) {
            window().clear_timeout_with_handle(self.timer);
            if matches!(stage, Stage::Search { .. }) {
                self.end_worker();
            }
        }
        if is_needed {
            self.start_worker();
        }
    }

    /// [`Self::follow`] has ended any earlier job.
    pub fn begin(&mut self, request: Request) {
        match request.delay_ms {
            // On show, even no delay takes a timer: a busy worker could hold up the click's frame.
            0 if document().hidden() => self.search(request),
            delay_ms => self.wait(delay_ms, request, Stage::Delay),
        }
    }

    fn search(&mut self, request: Request) {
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
        self.wait(patience_ms, request, Stage::Search { began_ms: now_ms() });
    }

    fn replied(&mut self, event: &MessageEvent) -> Option<Event> {
        let reply: Array = event.data().unchecked_into();
        let is_awaited =
            |(request, _): &&(Request, _)| reply.get(0).as_f64() == Some(request.number.into());
        let (request, Stage::Search { began_ms }) = self.job.as_ref().filter(is_awaited)? else {
            return None;
        };
        let Some(text) = reply.get(1).as_string() else {
            return self.fail();
        };
        let pause_left = request.pause_ms - (now_ms() - began_ms) as i32;
        self.wait(pause_left, request.clone(), Stage::Pause(text));
        // A timer in a hidden tab can be a second late, so none is used without need.
        if pause_left > 0 {
            None
        } else {
            self.time_is_up()
        }
    }

    fn time_is_up(&mut self) -> Option<Event> {
        window().clear_timeout_with_handle(self.timer);
        match self
            .job
            .take_if(|(_, stage)| !matches!(stage, Stage::Search { .. }))
        {
            Some((Request { number, .. }, Stage::Pause(text))) => {
                Some(Event::Reply { number, text })
            }
            Some((request, _)) => {
                self.search(request);
                None
            }
            None => self.fail(),
        }
    }

    /// A worker that fails while it is idle is simply replaced when next needed.
    fn fail(&mut self) -> Option<Event> {
        self.end_worker();
        let (request, _) = self
            .job
            .take_if(|(_, stage)| matches!(stage, Stage::Search { .. }))?;
        window().clear_timeout_with_handle(self.timer);
        Some(Event::SearchFailed(request.number))
    }

    fn wait(&mut self, ms: i32, request: Request, stage: Stage) {
        window().clear_timeout_with_handle(self.timer);
        self.job = Some((request, stage));
        self.timer = or_throw(
            window().set_timeout_with_callback_and_timeout_and_arguments_0(
                self.on_timer.unchecked_ref(),
                ms,
            ),
        );
    }

    /// Where the browser refuses, there is no worker, and the search fails for that.
    fn start_worker(&mut self) {
        if self.worker.is_none()
            && let Ok(worker) = self
                .new_worker
                .unchecked_ref::<Function>()
                .call0(&JsValue::NULL)
        {
            let worker: Worker = worker.unchecked_into();
            worker.set_onmessage(Some(self.on_reply.unchecked_ref()));
            worker.set_onerror(Some(self.on_failure.unchecked_ref()));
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
