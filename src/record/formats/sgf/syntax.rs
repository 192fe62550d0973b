//! The syntax of SGF: trees of nodes, which hold properties.
//!
//! The crate `sgf-parse` nests its nodes, and overflows a stack of 1 MB on a line of 20,000. A limit
//! that ruled that out would refuse files of a tenth of the size that a record may have.

use crate::error::{Error, RecordErrorKind};
use crate::record::formats::transcript::deeper;
use crate::record::is_blank;

pub struct Property<'a> {
    pub name: String,
    /// The values as they stand in the file, with their escapes.
    pub values: Vec<&'a str>,
}

/// A tree is a flat list of these, so that no file can overflow the stack.
pub enum Token<'a> {
    Open,
    /// A node begins.
    Node,
    Property(Property<'a>),
    Close,
}

/// A token, and where in the text it begins.
pub type Placed<'a> = (usize, Token<'a>);

/// The text from the first tree on. A mail or a web page may have put text before it.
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

/// The value of `CA`, which must be found before the rest can be read.
pub fn declared_encoding(bytes: &[u8]) -> Option<&str> {
    const START: &[u8] = b"CA[";
    let is_property = |it: &[u8]| it.ends_with(START) && !it[0].is_ascii_uppercase();
    let at = bytes.windows(START.len() + 1).position(is_property)?;
    let value = bytes[at + 1 + START.len()..]
        .split(|&it| it == b']')
        .next()?;
    str::from_utf8(value).ok()
}

/// The tokens of the first tree, and the text after that tree.
pub fn first_tree(whole: &str) -> Result<(Vec<Placed<'_>>, &str), Error> {
    let (mut text, mut tokens, mut depth) = (whole, Vec::new(), 0_usize);
    loop {
        text = text.trim_start_matches(is_blank);
        let (place, rest) = (whole.len() - text.len(), text.get(1..).unwrap_or_default());
        let token;
        (token, text, depth) = match text.chars().next() {
            Some('(') => (Token::Open, rest, deeper(depth)?),
            Some(';') => (Token::Node, rest, depth),
            Some(')') => (Token::Close, rest, depth.saturating_sub(1)),
            _ => (Token::Property(take_property(&mut text)?), text, depth),
        };
        tokens.push((place, token));
        if depth == 0 {
            return Ok((tokens, text));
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
    let mut is_escaped = false;
    inside.find(|character| {
        let is_end = character == ']' && !is_escaped;
        is_escaped = character == '\\' && !is_escaped;
        is_end
    })
}

pub fn unescaped(value: &str) -> String {
    let value = value.replace("\r\n", "\n").replace('\r', "\n");
    let (mut text, mut characters) = (String::new(), value.chars());
    while let Some(character) = characters.next() {
        text.extend(match character {
            // A backslash before a line break makes that a soft one.
            '\\' => characters.next().filter(|&it| it != '\n'),
            other => Some(other),
        });
    }
    text
}

pub fn escaped(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]")
}
