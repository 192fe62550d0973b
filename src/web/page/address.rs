//! Links in the address bar.

use wasm_bindgen::JsValue;

use super::dom::{or_throw, window};

/// Takes it out of the address bar, or a reload would open it again over the moves made since.
pub fn take_link() -> Option<String> {
    let (address, link) = split();
    (!link.is_empty()).then(|| {
        let history = or_throw(window().history());
        or_throw(history.replace_state_with_url(&JsValue::NULL, "", Some(&address)));
        link
    })
}

pub fn with_link(link: &str) -> String {
    format!("{}#{link}", split().0)
}

/// What stands before and after the `#`.
fn split() -> (String, String) {
    let whole = or_throw(window().location().href());
    let (address, link) = whole.split_once('#').unwrap_or((&whole, ""));
    (address.into(), link.into())
}
