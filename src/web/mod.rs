//! Everything that touches JavaScript: the exported `Game`, and the page. Each is a module of its
//! own on the site.

#[cfg(feature = "api")]
mod api;
#[cfg(feature = "page")]
mod page;

use wasm_bindgen::prelude::*;

use crate::error::Error;

/// Runs in `init()`, which must touch no DOM: the module also loads in workers and in Node.
#[wasm_bindgen(start, private)]
fn report_panics() {
    console_error_panic_hook::set_once();
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        match js_sys::Reflect::set(&thrown, &"code".into(), &error.code().into()) {
            Ok(_) => thrown.into(),
            Err(exception) => exception,
        }
    }
}
