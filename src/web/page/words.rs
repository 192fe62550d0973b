//! The page's catalogue: its language, and the players' names.

use std::cell::RefCell;

use crate::i18n::{Catalogue, Words, english};
use crate::record::Names;

thread_local! {
    static CATALOGUE: RefCell<Catalogue> = RefCell::new(english().clone());
}

pub fn use_names(names: &Names) {
    CATALOGUE.with_borrow_mut(|catalogue| *catalogue = catalogue.with_names(names.clone()));
}

pub fn use_language(tag: &str, source: String) {
    let language = Catalogue::new(tag, source);
    CATALOGUE.with_borrow_mut(|it| *it = language.with_names(it.names().clone()));
}

/// Words a message with other names than those of the game on show.
pub fn words_naming(message: &dyn Words, names: &Names) -> String {
    CATALOGUE.with_borrow(|catalogue| message.words(&catalogue.with_names(names.clone())))
}

pub fn words(message: &dyn Words) -> String {
    CATALOGUE.with_borrow(|catalogue| message.words(catalogue))
}
