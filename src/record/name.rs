//! What someone calls a player.

use std::fmt::{self, Display};

use super::text::one_line;
use crate::error::{Error, ErrorKind};
use crate::rules::Player;

/// As a person counts them: an emoji, or a letter with its accents, is one.
const MAX_CHARACTERS: usize = 20;
/// Enough for so many of the longest emoji.
const MAX_BYTES: usize = 1024;

/// One line of text, of which something shows.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Name(String);

/// The players' names, in order of play.
pub type Names = [Option<Name>; Player::COUNT];

impl Name {
    /// Tidies a name of any length, as a file may have. `None` if nothing of it would show.
    pub fn new(text: &str) -> Option<Self> {
        let name = one_line(text);
        name.contains(is_visible).then_some(Self(name))
    }

    /// Tidies a typed name, which must fit on a card.
    pub fn read(text: &str) -> Result<Option<Self>, Error> {
        let is_too_long =
            |name: &str| name.len() > MAX_CHARACTERS && count_graphemes(name) > MAX_CHARACTERS;
        match text.len() > MAX_BYTES || is_too_long(&one_line(text)) {
            true => Err(ErrorKind::NameTooLong {
                most: MAX_CHARACTERS,
            }
            .into()),
            false => Ok(Self::new(text)),
        }
    }

    /// Any name that can be typed does. A file may give one of any length.
    pub fn fits_a_sentence(&self) -> bool {
        self.0.len() <= MAX_BYTES
    }

    /// The text of a name, or an empty one for none.
    pub fn text(name: &Option<Self>) -> &str {
        name.as_ref().map_or("", |name| &name.0)
    }
}

impl Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Joiners and variation selectors only shape their neighbours.
fn is_visible(letter: char) -> bool {
    !matches!(letter, ' ' | '\u{ad}' | '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}')
}

/// The browser has Unicode's rules for this, so the page need not download them.
#[cfg(all(target_arch = "wasm32", feature = "page"))]
fn count_graphemes(text: &str) -> usize {
    use js_sys::{Array, Intl::Segmenter, Object};

    let segments = Segmenter::new(&Array::new(), &Object::new()).segment(text);
    Array::from(&segments).length() as usize
}

#[cfg(not(all(target_arch = "wasm32", feature = "page")))]
fn count_graphemes(text: &str) -> usize {
    unicode_segmentation::UnicodeSegmentation::graphemes(text, true).count()
}
