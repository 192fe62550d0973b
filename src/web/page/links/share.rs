//! The device's share sheet.

use js_sys::{Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::input::copy;
use crate::web::page::dom::{or_throw, window};

#[wasm_bindgen]
extern "C" {
    // It throws where there is none.
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    fn open_share_sheet(content: &Object) -> Result<Promise, JsValue>;
}

pub fn can_share() -> bool {
    let navigator = or_throw(Reflect::get(&window(), &"navigator".into()));
    or_throw(Reflect::has(&navigator, &"share".into()))
}

/// Shares a text as this `kind`, `url` or `text`. With no kind, or where sharing fails, it copies
/// the text instead, and then returns whether that worked.
pub fn share(kind: Option<&str>, text: String) -> impl Future<Output = Option<bool>> + use<> {
    let opened = kind.and_then(|kind| {
        let content = Object::new();
        or_throw(Reflect::set(&content, &kind.into(), &text.as_str().into()));
        open_share_sheet(&content).ok()
    });
    let opened = opened.ok_or_else(|| copy(&text));
    async move {
        let error = match opened {
            Ok(sheet) => JsFuture::from(sheet).await.err()?,
            Err(copied) => return Some(copied.await),
        };
        // A frame may be refused the sheet. Closing it is no failure.
        match Reflect::get(&error, &"name".into()).is_ok_and(|name| name != "AbortError") {
            true => Some(copy(&text).await),
            false => None,
        }
    }
}
