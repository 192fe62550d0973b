//! A message from a part of the page that arrives later. Its enum, and so the code that words it,
//! stays out of the first download.

use std::fmt::{self, Debug};
use std::sync::Arc;

use super::catalogue::{Catalogue, Words, english};
use super::message::Message;

#[derive(Clone)]
pub struct Sentence(Arc<dyn Words + Send + Sync>);

impl Sentence {
    pub(super) fn message(words: impl Words + Send + Sync + 'static) -> Message {
        let sentence = Self(Arc::new(words));
        Message::Later { sentence }
    }
}

impl Words for Sentence {
    fn words(&self, catalogue: &Catalogue) -> String {
        self.0.words(catalogue)
    }
}

impl Debug for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.words(english()).fmt(f)
    }
}

impl PartialEq for Sentence {
    fn eq(&self, other: &Self) -> bool {
        self.words(english()) == other.words(english())
    }
}

impl Eq for Sentence {}
