//! A board's marks as text: one character for each cell, row by row.

use crate::error::{Error, ErrorKind};
use crate::record::text::{is_blank, to_ascii};
use crate::rules::{Marks, Player};

pub(crate) fn write_marks(marks: &[Option<Player>]) -> String {
    String::from_iter(marks.iter().map(|mark| mark.map_or('.', Player::letter)))
}

/// The rows may stand apart, and a keyboard may have made one character of three dots.
pub(crate) fn read_marks(text: &str) -> Result<Marks, Error> {
    let mut marks = Vec::new();
    for character in text.chars().filter(|&it| !is_blank(it)) {
        let letter = to_ascii(character).to_ascii_uppercase();
        match (letter, Player::all().find(|it| it.letter() == letter)) {
            ('…', _) => marks.extend([None; 3]),
            ('.', mark) | (_, mark @ Some(_)) => marks.push(mark),
            _ => {
                let text = (&*character.to_string()).into();
                return Err(ErrorKind::NotAMark { text }.into());
            }
        }
    }
    Ok(marks.into())
}
