//! The WebSocket to the broker. It carries out the app's orders, and reports back with the time.

use std::cell::RefCell;

use js_sys::{Function, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{BinaryType, MessageEvent, WebSocket};

use crate::app::{Effect, Event, LiveEvent};
use crate::game::now_ms;
use crate::remote::{Login, SocketNews, SocketOrder};
use crate::web::page::dom::{one, or_throw, window};
use crate::web::page::tab::Page;

const TICK_MS: i32 = 500;

#[wasm_bindgen]
extern "C" {
    // Unlike `crypto.subtle`, it is there on plain HTTP.
    #[wasm_bindgen(js_namespace = crypto, js_name = getRandomValues)]
    pub fn fill_at_random(bytes: &mut [u8]);
}

/// The broker's account, if the site was built with one.
pub fn login() -> Option<Login> {
    let root = one("html");
    Some(Login {
        user: root.get_attribute("data-relay-user")?,
        password: root.get_attribute("data-relay-password")?,
    })
}

pub struct Socket {
    current: RefCell<Option<WebSocket>>,
    on_open: Function,
    on_message: Function,
    on_close: Function,
}

impl Socket {
    pub fn new(page: &'static Page) -> Self {
        let on_tick = page.callback(|page, _| report(page, SocketNews::Tick));
        or_throw(
            window().set_interval_with_callback_and_timeout_and_arguments_0(&on_tick, TICK_MS),
        );
        Self {
            current: RefCell::default(),
            on_open: page.callback(|page, _| report(page, SocketNews::Opened)),
            on_message: page.callback(|page, event| {
                let data = event.unchecked_ref::<MessageEvent>().data();
                // MQTT has no text frames, and a number would be taken for a length.
                if data.is_object() {
                    report(page, SocketNews::Received(Uint8Array::new(&data).to_vec()));
                }
            }),
            on_close: page.callback(|page, _| report(page, SocketNews::Closed)),
        }
    }

    /// What fails here brings no answer from the broker, and the app then tries again.
    pub fn obey(&self, effects: &[Effect]) {
        let mut current = self.current.borrow_mut();
        for effect in effects {
            match (effect, &*current) {
                (Effect::Socket(SocketOrder::Open), _) => *current = self.open(),
                (Effect::Socket(SocketOrder::Send(bytes)), Some(socket))
                    if socket.ready_state() == WebSocket::OPEN =>
                {
                    let _ = socket.send_with_u8_array(bytes);
                }
                (Effect::Socket(SocketOrder::Close), Some(socket)) => {
                    socket.set_onclose(None);
                    let _ = socket.close();
                    *current = None;
                }
                _ => {}
            }
        }
    }

    fn open(&self) -> Option<WebSocket> {
        let socket =
            WebSocket::new_with_str(&one("html").get_attribute("data-relay")?, "mqtt").ok()?;
        socket.set_binary_type(BinaryType::Arraybuffer);
        socket.set_onopen(Some(&self.on_open));
        socket.set_onmessage(Some(&self.on_message));
        socket.set_onclose(Some(&self.on_close));
        Some(socket)
    }
}

/// Time alone mostly changes nothing, and then needs no drawing.
fn report(page: &'static Page, news: SocketNews) {
    let mut app = page.app.borrow_mut();
    if !app.choices().is_live {
        return;
    }
    let before = matches!(news, SocketNews::Tick).then(|| app.view());
    let effects = app.update(Event::Live(LiveEvent::Socket(news, now_ms() as u64)));
    let is_idle =
        effects.is_empty() && !app.has_tasks() && before.is_some_and(|before| app.view() == before);
    drop(app);
    if !is_idle {
        page.act(|_| effects);
    }
}
