//! The page's catalogue: its language, and what the players and their pieces are called.

use std::cell::RefCell;

use crate::i18n::{Catalogue, Words, english};
use crate::record::Names;
use crate::rules::Look;

thread_local! {
    static CATALOGUE: RefCell<Catalogue> = RefCell::new(english().clone());
}

pub fn use_names(names: &Names, look: Look) {
    CATALOGUE.with_borrow_mut(|it| *it = it.with_names(names.clone()).with_look(look));
}

pub fn use_language(tag: &str, source: String) {
    let language = Catalogue::new(tag, source);
    CATALOGUE
        .with_borrow_mut(|it| *it = language.with_names(it.names().clone()).with_look(it.look()));
}

/// Words a message with other names or pieces than those of the game on show.
pub fn words_naming(message: &dyn Words, names: &Names, look: Look) -> String {
    CATALOGUE.with_borrow(|it| message.words(&it.with_names(names.clone()).with_look(look)))
}

pub fn words(message: &dyn Words) -> String {
    CATALOGUE.with_borrow(|catalogue| message.words(catalogue))
}
