//! The page's catalogue: its language, and the players' names.

use std::cell::RefCell;

use crate::text::{Catalogue, Names, Words, english};

thread_local! {
    static CATALOGUE: RefCell<Catalogue> = RefCell::new(english().with_names(Names::default()));
}

pub fn use_names(names: &Names) {
    CATALOGUE.set(english().with_names(names.clone()));
}

pub fn words(message: &dyn Words) -> String {
    CATALOGUE.with_borrow(|catalogue| message.words(catalogue))
}
