//! What someone calls a player.

use std::fmt::{self, Display};

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::Message;
use crate::notation::{is_blank, sets_direction};
use crate::rules::Player;

/// Characters are graphemes: an emoji, or a letter with its accents, counts as one.
const MAX_CHARACTERS: usize = 20;
/// This has room for a name made of the longest emoji.
const MAX_BYTES: usize = 1024;

/// One short line of text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

/// The players' names, in order of play.
pub type Names = [Option<Name>; Player::COUNT];

impl Name {
    /// Tidies what was typed or pasted. `None` if nothing of it would show.
    pub fn read(text: &str) -> Result<Option<Self>, Message> {
        let too_long = Message::NameTooLong {
            most: MAX_CHARACTERS,
        };
        if text.len() > MAX_BYTES {
            return Err(too_long);
        }
        let name = one_line(text);
        if name.len() > MAX_CHARACTERS && count_graphemes(&name) > MAX_CHARACTERS {
            return Err(too_long);
        }
        Ok(name.contains(is_visible).then_some(Self(name)))
    }

    /// Takes the start of a name that may be too long, as in another program's record.
    pub fn shortened(text: &str) -> Option<Self> {
        let start: String = text.trim().chars().take(MAX_CHARACTERS).collect();
        Self::read(&start).unwrap_or_default()
    }

    /// Percent-encodes the name, for a field of a link or a save.
    pub fn escaped(&self) -> impl Display {
        utf8_percent_encode(&self.0, NON_ALPHANUMERIC)
    }

    /// Browsers may count characters differently, and a name must not stop a game from opening.
    pub fn from_escaped(text: &str) -> Option<Self> {
        Self::read(&percent_decode_str(text).decode_utf8_lossy()).unwrap_or_default()
    }
}

impl Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Leaves single spaces between the words, and nothing that could upset the text around them.
pub fn one_line(text: &str) -> String {
    let mut line = String::new();
    for word in text.split(|letter: char| letter.is_whitespace() || letter.is_control()) {
        let word = word.replace(sets_direction, "");
        let word = word.trim_matches(is_blank);
        if !line.is_empty() && !word.is_empty() {
            line.push(' ');
        }
        line += word;
    }
    line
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
