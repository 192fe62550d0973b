//! Links in the address bar.

use wasm_bindgen::JsValue;

use crate::web::page::dom::{or_throw, window};

/// Takes the link out of the address bar, or a reload would open it again over the moves made since.
pub fn take_link() -> Option<String> {
    let (address, link) = split();
    (!link.is_empty()).then(|| {
        let history = or_throw(window().history());
        or_throw(history.replace_state_with_url(&JsValue::NULL, "", Some(&address)));
        link
    })
}

/// Puts back a link that could not be opened, so that a reload tries again.
pub fn put_back(link: &str) {
    let (history, address) = (or_throw(window().history()), format!("#{link}"));
    let _ = history.replace_state_with_url(&or_throw(history.state()), "", Some(&address));
}

/// Whether a friend could open the page's address. One on disk would only give away its folders.
pub fn is_on_the_web() -> bool {
    split().0.starts_with("http")
}

/// The game reads nothing after a `?`, where sites put their tracking keys.
pub fn with_link(link: &str) -> String {
    let (address, _) = split();
    let page = address.split('?').next().filter(|_| is_on_the_web());
    format!("{}#{link}", page.unwrap_or_default())
}

/// What stands before and after the `#`.
fn split() -> (String, String) {
    let whole = or_throw(window().location().href());
    let (address, link) = whole.split_once('#').unwrap_or((&whole, ""));
    (address.into(), link.into())
}
