use std::fmt::{self, Display};

use sha2::{Digest, Sha256};

use super::Puzzle;
use crate::record::one_line;

/// The most puzzles that a set holds.
pub const MAX_IN_A_SET: usize = 20;
/// The longest title in code points, which every browser counts alike.
const LONGEST_TITLE: usize = 60;
/// With its address, a set must stay under the limit for any link.
pub const MAX_SET_KILOBYTES: usize = 14;
const HEADING: &str = "set.";
/// Without this prefix, an empty title would leave two dots together, which a chat may take for the
/// end of a sentence.
const TITLE_MARK: char = 't';

/// A teacher's puzzles. As text, it is `set`, a checksum, the title in hexadecimal, and the
/// puzzles, with dots between. Chats escape none of that, and the checksum tells if they cut it
/// short.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PuzzleSet {
    title: String,
    puzzles: Vec<Puzzle>,
}

/// Why a set cannot be read or changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetError {
    /// The text is not what was sent.
    Damaged,
    /// The set has as many puzzles as it can hold.
    Full,
    /// The set's link would be too long.
    TooLong,
    /// The set already has the puzzle.
    Repeated,
    /// The title has more than this many characters.
    TitleTooLong(usize),
}

impl PuzzleSet {
    /// Whether a text claims to be a set.
    pub fn is_announced_by(text: &str) -> bool {
        text.to_ascii_lowercase().starts_with(HEADING)
    }

    /// Reads a set from its text, in any letter case.
    pub fn read(text: &str) -> Result<Self, SetError> {
        let text = text.to_ascii_lowercase();
        let parts = text
            .strip_prefix(HEADING)
            .and_then(|rest| rest.split_once('.'));
        let checked = parts.filter(|(sum, body)| *sum == checksum(body));
        let mut parts = checked.ok_or(SetError::Damaged)?.1.split('.');
        let title = parts.next().and_then(|part| part.strip_prefix(TITLE_MARK));
        let bytes = title
            .and_then(|title| hex::decode(title).ok())
            .ok_or(SetError::Damaged)?;
        let mut set = Self::default();
        set.set_title(&String::from_utf8_lossy(&bytes))?;
        for part in parts {
            set.add(Puzzle::read(part).ok_or(SetError::Damaged)?)?;
        }
        Ok(set)
    }

    /// The title, which may be empty.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The puzzles, in the order in which they were added.
    pub fn puzzles(&self) -> &[Puzzle] {
        &self.puzzles
    }

    /// Sets the title, tidied as a player's name is.
    pub fn set_title(&mut self, text: &str) -> Result<(), SetError> {
        let title = one_line(text);
        if title.chars().count() > LONGEST_TITLE {
            return Err(SetError::TitleTooLong(LONGEST_TITLE));
        }
        self.title = title;
        Ok(())
    }

    /// Adds a puzzle at the end.
    pub fn add(&mut self, puzzle: Puzzle) -> Result<(), SetError> {
        let texts = Vec::from_iter(self.puzzles.iter().map(Puzzle::to_string));
        let text = puzzle.to_string();
        if texts.contains(&text) {
            Err(SetError::Repeated)
        } else if texts.len() >= MAX_IN_A_SET {
            Err(SetError::Full)
        } else if texts.concat().len() + text.len() > MAX_SET_KILOBYTES * 1024 {
            Err(SetError::TooLong)
        } else {
            self.puzzles.push(puzzle);
            Ok(())
        }
    }

    /// Removes the puzzle at this index, if there is one.
    pub fn remove(&mut self, place: usize) {
        if place < self.puzzles.len() {
            self.puzzles.remove(place);
        }
    }
}

impl Display for PuzzleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut body = format!("{TITLE_MARK}{}", hex::encode(&self.title));
        for puzzle in &self.puzzles {
            body += &format!(".{puzzle}").to_ascii_lowercase();
        }
        write!(f, "{HEADING}{}.{body}", checksum(&body))
    }
}

fn checksum(body: &str) -> String {
    hex::encode(&Sha256::digest(body)[..4])
}
