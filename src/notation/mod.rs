//! Boards, cells, players and move lists as text. Readers take any letter case and stray spaces.

mod board;
mod moves;
mod words;

pub(crate) use moves::{read_moves, write_moves};

/// White space, and the invisible characters that come along with pasted text.
fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}')
}

/// Digits alone: no sign, which `str::parse` would let through.
fn read_number(text: &str) -> Option<usize> {
    let all_digits = text.bytes().all(|byte| byte.is_ascii_digit());
    text.parse().ok().filter(|_| all_digits)
}
