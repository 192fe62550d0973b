//! Boards, cells, players, move lists and links as text. Readers take any letter case and stray
//! spaces.

mod board;
mod entry;
mod fields;
mod link;
mod moves;
mod words;

use crate::error::Error;
pub use entry::Entry;
pub(crate) use entry::plain_entry;
pub use fields::Fields;
pub use link::Link;
pub(crate) use moves::{read_moves, write_moves};

/// The most that is read of a link, a paste or a typed line. The longest game needs under 2 KB.
pub const MOST_BYTES: usize = 16 * 1024;

pub(crate) fn check_size(what: &str, bytes: usize) -> Result<(), Error> {
    if bytes > MOST_BYTES {
        return Err(Error::bad_option(
            what,
            format_args!("is too long: the limit is {} KB", MOST_BYTES / 1024),
        ));
    }
    Ok(())
}

/// White space, and the invisible characters that come along with pasted text.
fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}')
}

/// Digits alone: no sign, which `str::parse` would let through.
fn read_number(text: &str) -> Option<usize> {
    let all_digits = text.bytes().all(|byte| byte.is_ascii_digit());
    text.parse().ok().filter(|_| all_digits)
}
