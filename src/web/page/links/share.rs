//! The device's share sheet.

use js_sys::{Object, Reflect};
use wasm_bindgen::prelude::*;

use crate::web::page::dom::{Promise, or_throw, window};
use crate::web::page::tab::{Handler, Page};

#[wasm_bindgen]
extern "C" {
    // Throws where there is none.
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    fn open_share_sheet(content: &Object) -> Result<Promise, JsValue>;
}

pub fn can_share() -> bool {
    let navigator = or_throw(Reflect::get(&window(), &"navigator".into()));
    or_throw(Reflect::has(&navigator, &"share".into()))
}

/// `kind` is `url` or `text`.
pub fn share(page: &'static Page, kind: &str, text: &str, on_failure: Handler) {
    let content = Object::new();
    or_throw(Reflect::set(&content, &kind.into(), &text.into()));
    let on_rejection = Page::function(Box::new(move |error| {
        // A frame may be refused the sheet. Closing it is no failure.
        if Reflect::get(&error, &"name".into()).is_ok_and(|name| name != "AbortError") {
            on_failure(page, &error);
        }
    }));
    match open_share_sheet(&content) {
        Ok(outcome) => outcome.either(&page.callback(|_, _| {}), &on_rejection),
        Err(error) => on_failure(page, error.unchecked_ref()),
    }
}
