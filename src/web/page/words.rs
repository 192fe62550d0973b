//! The page's catalogue: its language, and the players' names.

use std::cell::RefCell;

use crate::i18n::{Catalogue, Names, Words, english};

thread_local! {
    static CATALOGUE: RefCell<Catalogue> = RefCell::new(english().clone());
}

pub fn use_names(names: &Names) {
    CATALOGUE.with_borrow_mut(|catalogue| *catalogue = catalogue.with_names(names.clone()));
}

pub fn use_language(tag: String, source: String) {
    CATALOGUE.with_borrow_mut(|it| *it = it.with_translation(tag.leak(), source.leak()));
}

/// English entries that have come after the page.
pub fn add(source: String) {
    CATALOGUE.with_borrow_mut(|catalogue| catalogue.add(source.leak()));
}

/// With other names than those of the game on show.
pub fn words_naming(message: &dyn Words, names: &Names) -> String {
    CATALOGUE.with_borrow(|catalogue| message.words(&catalogue.with_names(names.clone())))
}

pub fn words(message: &dyn Words) -> String {
    CATALOGUE.with_borrow(|catalogue| message.words(catalogue))
}
