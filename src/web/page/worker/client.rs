//! Carries one request at a time to the worker, and its reply back.
//!
//! A busy worker reads no messages, so a search is cancelled by ending its worker. Each request
//! brings the compiled engine along, which makes the next worker quick to start.

use js_sys::{Array, Function, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker};

use crate::analysis::Answer;
use crate::app::{App, Event, Failure, Request};
use crate::game::now_ms;
use crate::web::page::dom::{document, or_throw, window};

/// If a search took so much over its time, the device has slept.
const OVERRUN_MS: f64 = 500.0;
/// If a timer is so late, the device has slept.
const OVERDUE_MS: f64 = 1500.0;
/// After so many sleeps, the device is taken to be slow.
const MAX_SLEEPS: u8 = 3;

#[wasm_bindgen]
extern "C" {
    /// What `www/engine.js` resolves to.
    pub type Engine;

    #[wasm_bindgen(method, getter)]
    fn module(this: &Engine) -> JsValue;

    #[wasm_bindgen(method, catch, js_name = newWorker)]
    fn new_worker(this: &Engine) -> Result<Worker, JsValue>;
}

/// They are made once, so that a long run of games leaves no closures behind.
pub struct Callbacks {
    pub on_timer: Function,
    pub on_reply: Function,
    pub on_error: Function,
}

/// What a request is waiting for.
enum Stage {
    Engine,
    Delay,
    Search,
    Pause(Answer),
}

struct Pending {
    request: Request,
    stage: Stage,
    /// When its answer may be shown.
    due_ms: f64,
    /// When its search was sent.
    sent_ms: f64,
    sleeps: u8,
}

pub struct WorkerClient {
    engine: Option<Engine>,
    is_downloading: bool,
    callbacks: Callbacks,
    worker: Option<Worker>,
    pending: Option<Pending>,
    timer: i32,
}

impl WorkerClient {
    pub fn new(callbacks: Callbacks) -> Self {
        Self {
            engine: None,
            is_downloading: false,
            callbacks,
            worker: None,
            pending: None,
            timer: 0,
        }
    }

    /// Ends a request that is no longer wanted, and has a worker ready while the computer has a seat.
    pub fn follow(&mut self, app: &App, wants_worker: bool) {
        if let Some(stale) = self.take_if(|pending| !app.awaits(pending.request.number))
            && matches!(stale.stage, Stage::Search)
        {
            self.end_worker();
        }
        if wants_worker {
            self.start_worker();
        }
    }

    /// Returns whether the engine must be downloaded now.
    pub fn begin_download(&mut self) -> bool {
        self.engine.is_none() && !std::mem::replace(&mut self.is_downloading, true)
    }

    /// A request that has waited for the engine goes on, or fails with it.
    pub fn take_engine(&mut self, engine: Result<Engine, Failure>) -> Option<Event> {
        self.is_downloading = false;
        match engine {
            Ok(engine) => self.engine = Some(engine),
            Err(failure) => return reply(&self.take_if(|_| true)?.request, Err(failure)),
        }
        // The wait counts towards its delay.
        let Pending {
            request, due_ms, ..
        } = self.pending.as_ref()?;
        match (due_ms - now_ms()) as i32 - request.pause_ms {
            ..=0 => self.search(),
            delay_ms => self.wait(Stage::Delay, delay_ms),
        }
        None
    }

    /// [`Self::follow`] has ended any earlier request.
    pub fn begin(&mut self, request: Request) {
        let (delay_ms, due_ms) = (
            request.delay_ms,
            now_ms() + f64::from(request.delay_ms + request.pause_ms),
        );
        self.pending = Some(Pending {
            request,
            stage: Stage::Engine,
            due_ms,
            sent_ms: 0.0,
            sleeps: 0,
        });
        match delay_ms {
            _ if self.engine.is_none() => {}
            // On show, even no delay takes a timer: a busy worker could hold up the click's frame.
            0 if document().hidden() => self.search(),
            _ => self.wait(Stage::Delay, delay_ms),
        }
    }

    pub fn replied(&mut self, event: &MessageEvent) -> Option<Event> {
        let message: Array = event.data().unchecked_into();
        let Pending {
            request,
            stage: Stage::Search,
            due_ms,
            ..
        } = self.pending.as_ref()?
        else {
            return None;
        };
        if message.get(0).as_f64() != Some(request.number.into()) {
            return None;
        }
        let pause_left = (due_ms - now_ms()) as i32;
        if self.ask_again_after_sleep(message.get(2).as_f64().unwrap_or_default()) {
            return None;
        }
        let bytes = message.get(1).dyn_into::<Uint8Array>().ok();
        let Some(answer) = bytes.and_then(|bytes| postcard::from_bytes(&bytes.to_vec()).ok())
        else {
            return self.broke();
        };
        self.wait(Stage::Pause(answer), pause_left);
        // A timer in a hidden tab can be a second late, so none is used without need.
        if pause_left > 0 {
            None
        } else {
            self.time_is_up()
        }
    }

    pub fn time_is_up(&mut self) -> Option<Event> {
        match &self.pending.as_ref()?.stage {
            Stage::Engine => None,
            Stage::Delay => {
                self.search();
                None
            }
            Stage::Search => match self.ask_again_after_sleep(0.0) {
                true => None,
                false => self.broke(),
            },
            Stage::Pause(answer) => {
                let answer = answer.clone();
                reply(&self.take_if(|_| true)?.request, Ok(answer))
            }
        }
    }

    /// A worker that breaks while it is idle is simply replaced when next needed.
    pub fn broke(&mut self) -> Option<Event> {
        self.end_worker();
        let pending = self.take_if(|pending| matches!(pending.stage, Stage::Search))?;
        reply(&pending.request, Err(Failure::Worker))
    }

    /// A search whose time ran out in a sleep has found little, and its silence is no failure.
    /// Returns whether it was sent again.
    fn ask_again_after_sleep(&mut self, searched_ms: f64) -> bool {
        let Some(pending) = &mut self.pending else {
            return false;
        };
        let overdue_ms = now_ms() - pending.sent_ms - f64::from(pending.request.patience_ms);
        let overrun_ms = searched_ms - f64::from(pending.request.search_ms);
        let has_slept =
            (overrun_ms > OVERRUN_MS || overdue_ms > OVERDUE_MS) && pending.sleeps < MAX_SLEEPS;
        if has_slept {
            pending.sleeps += 1;
            self.end_worker();
            self.search();
        }
        has_slept
    }

    fn search(&mut self) {
        self.start_worker();
        let Some(Pending {
            request, sent_ms, ..
        }) = &mut self.pending
        else {
            return;
        };
        *sent_ms = now_ms();
        let is_sent = postcard::to_allocvec(&request.search).is_ok_and(|search| {
            let module = self.engine.as_ref().map(Engine::module).unwrap_or_default();
            let message = Array::of3(
                &module,
                &request.number.into(),
                &Uint8Array::from(&search[..]),
            );
            self.worker
                .as_ref()
                .is_some_and(|worker| worker.post_message(&message).is_ok())
        });
        let patience_ms = if is_sent { request.patience_ms } else { 0 };
        self.wait(Stage::Search, patience_ms);
    }

    /// Moves the pending request on, for at most so long.
    fn wait(&mut self, stage: Stage, ms: i32) {
        window().clear_timeout_with_handle(self.timer);
        if let Some(pending) = &mut self.pending {
            pending.stage = stage;
        }
        let on_timer = &self.callbacks.on_timer;
        self.timer =
            or_throw(window().set_timeout_with_callback_and_timeout_and_arguments_0(on_timer, ms));
    }

    fn take_if(&mut self, is_meant: impl FnOnce(&Pending) -> bool) -> Option<Pending> {
        let pending = self.pending.take_if(|pending| is_meant(pending))?;
        window().clear_timeout_with_handle(self.timer);
        Some(pending)
    }

    /// Where the browser refuses, there is no worker, and the search fails for that.
    fn start_worker(&mut self) {
        if self.worker.is_none()
            && let Some(Ok(worker)) = self.engine.as_ref().map(Engine::new_worker)
        {
            worker.set_onmessage(Some(&self.callbacks.on_reply));
            worker.set_onerror(Some(&self.callbacks.on_error));
            self.worker = Some(worker);
        }
    }

    fn end_worker(&mut self) {
        if let Some(worker) = self.worker.take() {
            // Its late error or reply must not be taken for its successor's.
            worker.set_onmessage(None);
            worker.set_onerror(None);
            worker.terminate();
        }
    }
}

fn reply(&Request { number, .. }: &Request, answer: Result<Answer, Failure>) -> Option<Event> {
    Some(Event::Reply { number, answer })
}
