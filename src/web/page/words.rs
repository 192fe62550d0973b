use crate::text::{Words, english};

/// In the page's language.
pub fn words(message: &dyn Words) -> String {
    message.words(english())
}
