//! A link on its way through chats and mail, which escape it, add to it and cut it short.

use std::str::FromStr;

use percent_encoding::percent_decode_str;

use super::fields::Fields;
use super::keys::POSITION_KEY;
use super::link::Link;
use crate::error::{Error, ErrorKind, Input};
use crate::record::text::{check_size, is_blank};

/// The key that comes first in a copied link, and counts the letters and digits after it.
const LENGTH: &str = "len";
/// What is left of an `&` that was escaped for HTML.
const ESCAPES: [&str; 3] = ["amp;", "#38;", "#x26;"];

/// Keys that sites add to follow a click. Any other key may be a mistyped one of ours.
const TRACKING_STARTS: [&str; 13] = [
    "utm_", "mc_", "mkt_", "mtm_", "pk_", "hsa_", "gad_", "ref_", "vero_", "oly_", "share_",
    "igsh", "_",
];
const TRACKING_ENDS: [&str; 5] = ["clid", "clkid", "braid", "extid", "srsltid"];
const TRACKING_KEYS: [&str; 7] = ["ref", "si", "source", "spm", "trk", "xtor", "epik"];

impl Link {
    /// The link with its length, by which the receiver can tell whether all of it has come.
    pub fn to_send(&self) -> String {
        let keys = self.to_string();
        format!("{LENGTH}={}&{keys}", length(&keys))
    }

    /// Reads a pasted link, with or without its address. `None` if the text has no sign of one.
    pub(crate) fn pasted(text: &str) -> Option<Result<Self, Error>> {
        if let Err(error) = check_size(Input::Paste, text.len()) {
            return text.contains(['#', '=']).then_some(Err(error));
        }
        // The words before a link may hold a `#` of their own.
        let mut fragments = text.match_indices('#').map(|(at, _)| &text[at + 1..]);
        let first = fragments.clone().next();
        let link = fragments.find(|fragment| first_word(fragment).0.contains('='));
        Some(match link.or(first) {
            Some(link) => link.parse(),
            None if text.contains("://") => Err(ErrorKind::NoGameInAddress.into()),
            None if text.contains('=') => text.parse(),
            None if text.chars().all(is_blank) => Err(ErrorKind::NothingPasted.into()),
            None => return None,
        })
    }
}

impl FromStr for Link {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        check_size(Input::Link, text.len())?;
        // Decoded before it is split, as some messengers also encode `&` and `=`. No value of ours
        // holds either, but a site's may. A `+` is how `URLSearchParams` writes a space.
        let spaced = without_additions(text).replace('+', " ");
        let text = without_additions(&percent_decode_str(&spaced).decode_utf8_lossy());
        if text.chars().all(is_blank) {
            return Err(ErrorKind::NoGameInAddress.into());
        }
        let (first, rest) = text
            .trim_start_matches(is_blank)
            .split_once('=')
            .unwrap_or_default();
        if first.eq_ignore_ascii_case(LENGTH) && !rest.starts_with(char::is_alphabetic) {
            return read(whole_copy(rest)?);
        }
        // A link that reads as it stands loses nothing to a guess at where a sentence resumes, and
        // a fault is quoted as it came.
        read(&text).or_else(|error| match read(without_sentence(&text)) {
            Err(other) if !other.names_a_cell() => Err(error),
            bare => bare,
        })
    }
}

fn read(keys: &str) -> Result<Link, Error> {
    let mut fields: Fields = keys.parse()?;
    // Only in front can it tell of a cut, but a program may have sorted the keys.
    fields.number::<usize>(LENGTH)?;
    let link = Link::take_from(&mut fields)?;
    fields.finish()?;
    Ok(link)
}

/// The keys that follow a copied link's length. They end at the first character that no link holds
/// there.
fn whole_copy(text: &str) -> Result<&str, Error> {
    let mut key = "";
    let end = text.char_indices().find(|&(at, character)| {
        if character == '&' {
            key = &text[at + 1..];
        }
        let signs = if key.starts_with(POSITION_KEY) {
            "&=."
        } else {
            "&="
        };
        !character.is_ascii_alphanumeric() && !signs.contains(character)
    });
    let copied = &text[..end.map_or(text.len(), |(at, _)| at)];
    let (count, keys) = copied.split_once('&').ok_or(ErrorKind::CutShort)?;
    if count.parse().is_ok_and(|count| length(keys) < count) {
        return Err(ErrorKind::CutShort.into());
    }
    Ok(keys)
}

/// Only letters and digits count, so that no escape or full stop can make up for a lost one.
fn length(keys: &str) -> usize {
    keys.bytes().filter(u8::is_ascii_alphanumeric).count()
}

fn without_additions(link: &str) -> String {
    let parts = link.split('&').map(|mut part| {
        while let Some(rest) = ESCAPES.iter().find_map(|escape| part.strip_prefix(escape)) {
            part = rest;
        }
        match part.split_once('?') {
            Some((own, added)) if is_tracking(added) => own,
            _ => part,
        }
    });
    let own = parts.filter(|part| !part.is_empty() && !is_tracking(part));
    own.collect::<Vec<_>>().join("&")
}

fn is_tracking(field: &str) -> bool {
    field.split_once('=').is_some_and(|(key, _)| {
        let key = key.trim_matches(is_blank).to_ascii_lowercase();
        let is_one_word = key.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        let starts = TRACKING_STARTS.iter().any(|start| key.starts_with(start));
        let ends = TRACKING_ENDS.iter().any(|end| key.ends_with(end));
        is_one_word && (starts || ends || TRACKING_KEYS.contains(&&*key))
    })
}

/// A link in a sentence takes its punctuation along, and often its words. One that was written by
/// hand may have spaces of its own, before more keys or more moves.
fn without_sentence(text: &str) -> &str {
    let (word, rest) = first_word(text);
    let has_more_keys =
        word.ends_with('&') || rest.split(is_blank).any(|word| word.find('=') > Some(0));
    let has_more_moves = rest.contains(char::is_numeric);
    let link = if has_more_keys || has_more_moves {
        text
    } else {
        word
    };
    link.trim_end_matches(|c: char| !c.is_ascii_alphanumeric())
}

/// Splits off the first word.
fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start_matches(is_blank);
    text.split_once(is_blank).unwrap_or((text, ""))
}
