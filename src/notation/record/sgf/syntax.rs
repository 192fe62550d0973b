//! The syntax of SGF: trees of nodes, which hold properties.
//!
//! The crate `sgf-parse` does not fit. It adds 43 KB gzipped to each module, and it builds the whole
//! tree, so a long line within the size limit overflows the stack.

use crate::error::{Error, RecordErrorKind};
use crate::notation::is_blank;
use crate::notation::record::deeper;

pub struct Property<'a> {
    pub name: String,
    /// As they stand in the file, with their escapes.
    pub values: Vec<&'a str>,
}

/// From the first tree on. A mail or a web page may have put text before it.
pub fn find(text: &str) -> Option<&str> {
    let is_blank_or = |other| move |c| c == other || is_blank(c);
    let (start, _) = text.match_indices('(').find(|&(at, _)| {
        let Some(node) = text[at + 1..]
            .trim_start_matches(is_blank)
            .strip_prefix(';')
        else {
            return false;
        };
        let name = node.trim_start_matches(is_blank_or(';'));
        let values = name.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        // Within a sentence, `(;` alone is a wink.
        values.trim_start_matches(is_blank).starts_with('[')
            || text[..at].trim_end_matches(is_blank_or('(')).is_empty()
    })?;
    let before = text[..start].trim_end_matches(is_blank_or('('));
    Some(text[before.len()..].trim_start_matches(is_blank))
}

/// The properties along the first tree's main line, and the text after that tree.
pub fn main_line(mut text: &str) -> Result<(Vec<Property<'_>>, &str), Error> {
    let (mut properties, mut depth, mut is_main) = (Vec::new(), 0_usize, true);
    loop {
        text = text.trim_start_matches(|c| c == ';' || is_blank(c));
        if let Some(rest) = text.strip_prefix('(') {
            (text, depth) = (rest, deeper(depth)?);
        } else if let Some(rest) = text.strip_prefix(')') {
            // The main line is the first to end.
            (text, depth, is_main) = (rest, depth.saturating_sub(1), false);
            if depth == 0 {
                return Ok((properties, text));
            }
        } else {
            let property = take_property(&mut text)?;
            properties.extend(is_main.then_some(property));
        }
    }
}

fn take_property<'a>(text: &mut &'a str) -> Result<Property<'a>, Error> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let written = &text[..text.len() - rest.len()];
    // Up to version 3, a name could be filled out with small letters: `AddBlack`.
    let name = written.replace(|c: char| c.is_ascii_lowercase(), "");
    let (mut rest, mut values) = (rest.trim_start_matches(is_blank), Vec::new());
    while let Some(inside) = rest.strip_prefix('[') {
        let end = end_of_value(inside).ok_or(RecordErrorKind::RecordCutShort)?;
        values.push(&inside[..end]);
        rest = inside[end + 1..].trim_start_matches(is_blank);
    }
    if rest.is_empty() {
        return Err(RecordErrorKind::RecordCutShort.into());
    }
    if name.is_empty() || values.is_empty() {
        let text = (*text).into();
        return Err(RecordErrorKind::NotSgf { text }.into());
    }
    *text = rest;
    Ok(Property { name, values })
}

fn end_of_value(inside: &str) -> Option<usize> {
    let (mut is_escaped, mut follows_damage) = (false, false);
    inside.find(|character| {
        let is_end = character == ']' && !is_escaped;
        // In Shift JIS, GBK or Big5, a backslash may be the rest of a character that was unreadable.
        is_escaped = character == '\\' && !is_escaped && !follows_damage;
        follows_damage = character == char::REPLACEMENT_CHARACTER;
        is_end
    })
}

pub fn unescaped(value: &str) -> String {
    let (mut text, mut characters) = (String::new(), value.chars());
    while let Some(character) = characters.next() {
        text.extend(match character {
            '\\' => characters.next(),
            other => Some(other),
        });
    }
    text
}

pub fn escaped(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]")
}
