//! Why a call was refused.

use std::fmt::{self, Display, Write};
use std::ops::RangeInclusive;

/// A refused call. The game it was made on is unchanged.
// Boxed, which keeps every `Result`, and so the WebAssembly that passes them on, small.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Fault>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Fault {
    kind: ErrorKind,
    /// Kept apart from the complaint, so that a move list can say which move it was.
    subject: String,
    complaint: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ErrorKind {
    BadCell,
    BadOption,
    CellTaken,
    GameOver,
}

impl Error {
    /// The cause, for programs: `bad-cell`, `bad-option`, `cell-taken` or `game-over`.
    /// Codes are stable; the message may change.
    pub fn code(&self) -> &'static str {
        match self.kind() {
            ErrorKind::BadCell => "bad-cell",
            ErrorKind::BadOption => "bad-option",
            ErrorKind::CellTaken => "cell-taken",
            ErrorKind::GameOver => "game-over",
        }
    }

    pub(crate) fn new(kind: ErrorKind, subject: impl Display, complaint: impl Display) -> Self {
        Self::printed(kind, &subject, &complaint)
    }

    fn printed(kind: ErrorKind, subject: &dyn Display, complaint: &dyn Display) -> Self {
        Self(Box::new(Fault {
            kind,
            subject: subject.to_string(),
            complaint: complaint.to_string(),
        }))
    }

    pub(crate) fn bad_option(subject: impl Display, complaint: impl Display) -> Self {
        Self::new(ErrorKind::BadOption, subject, complaint)
    }

    pub(crate) fn taken(cell: impl Display) -> Self {
        Self::new(ErrorKind::CellTaken, cell, "is already taken")
    }

    pub(crate) fn played_after_the_end(cell: impl Display) -> Self {
        Self::new(
            ErrorKind::GameOver,
            cell,
            "cannot be played: the game is over",
        )
    }

    pub(crate) fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// Places the fault in a move list: `move 7, c9, is off this 5x5 board`.
    pub(crate) fn at_move(mut self, number: usize) -> Self {
        self.0.subject = format!("move {number}, {},", self.0.subject);
        self
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.0.subject, self.0.complaint)
    }
}

impl std::error::Error for Error {}

/// Passes a setting that lies in `range`, and names one that does not.
pub(crate) fn in_range(name: &str, value: usize, range: RangeInclusive<u8>) -> Result<u8, Error> {
    let accepted = u8::try_from(value).ok().filter(|v| range.contains(v));
    accepted.ok_or_else(|| {
        Error::bad_option(
            name,
            format_args!("must be {} to {}, not {value}", range.start(), range.end()),
        )
    })
}

/// Someone's own text, made short and kept to one line for a message.
pub fn quoted(text: &str) -> impl Display {
    Quoted(text)
}

struct Quoted<'a>(&'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST_CHARACTERS: usize = 24;
        let mut characters = self.0.chars();
        f.write_char('"')?;
        for character in characters.by_ref().take(MOST_CHARACTERS) {
            f.write_char(if character.is_control() {
                ' '
            } else {
                character
            })?;
        }
        f.write_str(characters.next().map_or("\"", |_| "…\""))
    }
}
