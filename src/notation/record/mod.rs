//! Game records, as other gomoku programs write them. `docs/formats.md` describes each format.

mod list;
mod psq;
mod sgf;
mod transcript;

use std::fmt::{self, Display};
use std::str::FromStr;

use super::is_blank;
use super::moves::play_all;
use super::words::choose;
use crate::error::{Chosen, Error, RecordErrorKind};
use crate::rules::{Cell, Player, Position, Rules, Settings, Status};

/// The most that is read of a record.
pub const MAX_RECORD_BYTES: usize = 1 << 20;
/// Side lines within side lines. A program that nests every move of the longest game needs 400.
const MAX_NESTING: usize = 1000;
/// No format says how long a line must be.
const GOMOKU_LINE: usize = 5;

/// A file format of gomoku programs. It reads and prints as `sgf` or `psq`, which is also its
/// files' extension.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RecordFormat {
    /// The Smart Game Format. It holds five or more in a row, or exactly five, for two.
    Sgf,
    /// Piskvork's. It holds five or more in a row, for two.
    Psq,
}

impl RecordFormat {
    pub(crate) const ALL: [Self; 2] = [Self::Sgf, Self::Psq];

    /// Whether another program would take such a game for what it is.
    pub(crate) fn holds(self, settings: Settings) -> bool {
        let knows_rules = matches!(
            (self, settings.rules()),
            (_, Rules::Classic) | (Self::Sgf, Rules::Exact)
        );
        knows_rules && settings.players() == 2 && settings.in_a_row() == GOMOKU_LINE
    }

    fn name(self) -> &'static str {
        match self {
            Self::Sgf => "sgf",
            Self::Psq => "psq",
        }
    }
}

impl Display for RecordFormat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for RecordFormat {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        choose(text, Chosen::Format, &Self::ALL.map(|it| (it.name(), it)))
    }
}

/// One game, checked by replay.
pub(crate) struct GameRecord {
    pub position: Position,
    pub details: Details,
}

/// What a record says besides its moves.
#[derive(Default)]
pub(crate) struct Details {
    /// Of Players A and B, or empty.
    pub names: [String; 2],
    /// It counts only if the moves leave the game unfinished.
    pub result: Option<Status>,
    /// Whether it states one, even one that no game here can have.
    pub has_result: bool,
    /// Its forbidden moves are not known here.
    pub is_renju: bool,
    /// Only the first is read.
    pub has_more_games: bool,
    /// Its rows may be counted from the bottom.
    pub is_move_list: bool,
}

impl GameRecord {
    pub fn read(text: &str) -> Result<Self, Error> {
        Self::read_beside(text, None)
    }

    /// A move list that names no board is played with the `current` settings, unless it is
    /// plainly meant for a bigger board.
    pub fn read_beside(text: &str, current: Option<Settings>) -> Result<Self, Error> {
        Self::check_size(text.len())?;
        match (sgf::find(text), psq::find(text)) {
            (Some(text), _) => sgf::read(text)?.replay(),
            (_, Some(text)) => psq::read(text)?.replay(),
            _ => list::read(text)?.replay_beside(current),
        }
    }

    pub fn check_size(bytes: usize) -> Result<(), Error> {
        match bytes > MAX_RECORD_BYTES {
            true => Err(RecordErrorKind::RecordTooLong {
                megabytes: MAX_RECORD_BYTES >> 20,
            }
            .into()),
            false => Ok(()),
        }
    }

    /// Whether it is SGF or `.psq`, whatever else the text holds.
    pub fn is_in_a_format(text: &str) -> bool {
        sgf::find(text).or(psq::find(text)).is_some()
    }

    /// Whether it begins as a move list with tags does.
    pub fn has_tags(text: &str) -> bool {
        text.trim_start_matches(is_blank).starts_with('[')
    }

    /// SGF also holds the names, the result, and a side line: other moves from the same start.
    pub fn write(&self, format: RecordFormat, side_line: &[Cell]) -> Result<String, Error> {
        let holds = format.holds(self.position.settings());
        match format {
            RecordFormat::Sgf if holds => Ok(sgf::write(self, side_line)),
            RecordFormat::Psq if holds => Ok(psq::write(&self.position)),
            RecordFormat::Sgf => Err(RecordErrorKind::NotForSgf.into()),
            RecordFormat::Psq => Err(RecordErrorKind::NotForPsq.into()),
        }
    }

    /// Turned over from top to bottom.
    pub fn flipped(self) -> Result<Self, Error> {
        let (settings, moves) = (self.position.settings(), self.position.moves().iter());
        let position = play_all(
            settings,
            &mut moves.map(|&cell| Ok(settings.board().flipped(cell))),
        )?;
        Ok(Self { position, ..self })
    }

    /// Who gave up a game that the moves leave unfinished.
    pub fn resigned(&self) -> Option<Player> {
        match self.details.result {
            Some(Status::Winner(winner)) if !self.position.status().is_over() => {
                Some(winner.opponent())
            }
            _ => None,
        }
    }
}

/// The depth within one more side line.
fn deeper(depth: usize) -> Result<usize, Error> {
    match depth < MAX_NESTING {
        true => Ok(depth + 1),
        false => Err(RecordErrorKind::NestedTooDeep { most: MAX_NESTING }.into()),
    }
}
