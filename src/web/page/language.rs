//! Follows the language that `www/language.js` shows. A change leaves the game as it is.

use js_sys::Function;
use wasm_bindgen::prelude::*;

use super::dom::{all, one};
use super::links::boxes;
use super::tab::Page;
use super::{dialogs, words};

#[wasm_bindgen(js_namespace = language)]
extern "C" {
    pub fn choose(tag: &str);
    fn follow(listener: &Function);
    fn tag() -> String;
    fn messages() -> String;
    /// For dates.
    pub fn locale() -> String;
    #[wasm_bindgen(js_name = isSame)]
    pub fn is_same(typed: &str, phrase: &str) -> bool;
}

/// Before anything is drawn.
pub fn take_words() {
    words::use_language(&tag(), messages());
}

pub fn bind(page: &'static Page) {
    follow(&page.callback(|page, _| {
        take_words();
        // What has been said is not said again.
        all("[role=log]").iter().for_each(|log| log.clear());
        boxes::hide_copied();
        // Another tab has chosen it. Lists, such as My games, are drawn only as they open.
        if !dialogs::is_open("#settings") {
            dialogs::close_all();
        }
        page.board.borrow().reword();
        page.show(Vec::new());
    }));
}

pub fn is_right_to_left() -> bool {
    one("html").is("[dir=rtl]")
}
