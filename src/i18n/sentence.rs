//! Lets the messages of one feature have an enum of their own, and still stand wherever a
//! [`Message`] does. Their code and their words arrive after the board is playable.

use std::fmt::{self, Debug};
use std::sync::Arc;

use super::catalogue::{Catalogue, Words, english};
use super::{
    ByEarMessage, Finding, LiveMessage, Message, MyGamesMessage, ProgressMessage, PuzzleMessage,
    ReviewMessage, SheetMessage, StudyMessage, TreeMessage,
};

#[derive(Clone)]
pub struct Sentence(Arc<dyn Words + Send + Sync>);

macro_rules! later_messages {
    ($($kind:ty),*) => {
        $(impl From<$kind> for Message {
            fn from(message: $kind) -> Self {
                Message::Later { sentence: Sentence(Arc::new(message)) }
            }
        })*

        /// Whether only the page's later parts need the entry with this key.
        pub fn is_for_later(key: &str) -> bool {
            [$(<$kind>::ENTRIES),*].concat().iter().any(|&(it, _)| it == key)
        }
    };
}

later_messages! {
    ByEarMessage, Finding, LiveMessage, MyGamesMessage, ProgressMessage, PuzzleMessage,
    ReviewMessage, SheetMessage, StudyMessage, TreeMessage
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
