use std::fmt::{self, Display};
use std::str::FromStr;

use crate::error::{Error, ErrorKind};
use crate::record::text::{is_blank, read_number};
use crate::rules::{Board, Rules, Settings};

const LONGEST_IMPLIED_LINE: usize = 5;

impl Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}x{}", self.width(), self.height(), self.in_a_row())
    }
}

impl Settings {
    /// A board that is left out is the rule set's default.
    pub(crate) fn read(rules: Option<String>, board: Option<String>) -> Result<Self, Error> {
        let rules = rules.map_or(Ok(Rules::default()), |name| name.parse())?;
        match board {
            Some(board) => board.parse::<Self>()?.with_rules(rules),
            None => Ok(rules.into()),
        }
    }
}

/// Reads a board, `WxHxK` or `WxH`, and leaves the other settings at their defaults.
impl FromStr for Settings {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let parts = text.split(['x', 'X', '×']);
        let numbers: Option<Vec<_>> = parts
            .map(|p| read_number(p.trim_matches(is_blank)))
            .collect();
        match numbers.as_deref() {
            Some(&[width, height, in_a_row]) => Self::new(width, height, in_a_row),
            Some(&[width, height]) => {
                Self::new(width, height, width.min(height).min(LONGEST_IMPLIED_LINE))
            }
            _ => Err(ErrorKind::NotABoard { text: text.into() }.into()),
        }
    }
}
