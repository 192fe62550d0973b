//! Follows the language that `www/language.js` shows. A change leaves the game as it is.

use js_sys::{Date, Function, JsString, Number, Object, Reflect};
use wasm_bindgen::prelude::*;

use super::dom::{all, one, or_throw};
use super::links::boxes;
use super::tab::Page;
use super::{dialogs, words};
use crate::app::Event;

#[wasm_bindgen(js_namespace = language)]
extern "C" {
    pub fn choose(tag: &str);
    fn follow(listener: &Function);
    fn tag() -> String;
    fn messages() -> String;
    /// The language, with the browser's region for it.
    fn locale() -> String;
    #[wasm_bindgen(js_name = isSame)]
    pub fn is_same(typed: &str, phrase: &str) -> bool;
}

/// It must be called before anything is drawn.
pub fn take_words() {
    words::use_language(&tag(), messages());
}

pub fn bind(page: &'static Page) {
    follow(&page.callback(|page, _| {
        take_words();
        // What has been said is not said again.
        all("[role=log]").iter().for_each(|log| log.clear());
        boxes::hide_copied();
        // Another tab has chosen it. Lists, such as My games, are worded only as they open.
        if dialogs::is_open("dialog[open]:not(#settings)") {
            page.send(Event::Close);
        }
        page.board.borrow().reword();
        page.redraw();
    }));
}

pub fn is_right_to_left() -> bool {
    one("html").is("[dir=rtl]")
}

/// Drops case and accents, so that what is searched for need not be typed exactly.
pub fn fold(text: &str) -> String {
    let letters = String::from(JsString::from(text).normalize("NFKD").to_lower_case());
    letters.replace(|it| matches!(it, '\u{300}'..='\u{36f}'), "")
}

/// A count with its digits in groups, as the page's language writes it.
pub fn format_count(count: u32) -> String {
    Number::from(count)
        .to_locale_string(&format!("{}-u-nu-latn", locale()))
        .into()
}

/// A time in milliseconds since 1970, as the page's language writes it with these options of `Intl`.
pub fn format_date(time: f64, options: &[(&str, &str)]) -> String {
    let object = Object::new();
    // Cells and counts have Latin digits in every language.
    for &(option, value) in options.iter().chain(&[("numberingSystem", "latn")]) {
        or_throw(Reflect::set(&object, &option.into(), &value.into()));
    }
    Date::new(&time.into())
        .to_locale_string(&locale(), &object)
        .into()
}
