//! What all readers share.

use crate::error::{Error, Fault, Input};

/// The most that is read of a link, a paste or a typed line. The longest game needs under 2 KB.
pub const MOST_BYTES: usize = 16 * 1024;

pub(super) fn check_size(input: Input, bytes: usize) -> Result<(), Error> {
    if bytes > MOST_BYTES {
        let kilobytes = MOST_BYTES / 1024;
        return Err(Fault::TooLong { input, kilobytes }.into());
    }
    Ok(())
}

/// White space, and the invisible characters that come along with pasted text.
pub(crate) fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}')
}

pub(super) const LINE_ENDS: [char; 2] = ['\n', '\r'];

/// Those that are not blank, trimmed, whatever system ended them.
pub(crate) fn filled_lines(text: &str) -> impl Iterator<Item = &str> {
    let lines = text
        .split(LINE_ENDS)
        .map(|line| line.trim_matches(is_blank));
    lines.filter(|line| !line.is_empty())
}

/// The plain form of what an East Asian keyboard types wide.
pub(super) fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from((u32::from(character) - u32::from('！')) as u8 + b'!'),
        '。' => '.',
        '、' => ',',
        other => other,
    }
}

/// Digits alone: no sign, which `str::parse` would let through.
pub(super) fn read_number(text: &str) -> Option<usize> {
    let all_digits = text.bytes().all(|byte| byte.is_ascii_digit());
    text.parse().ok().filter(|_| all_digits)
}
