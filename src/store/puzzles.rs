//! A player's progress with the puzzles.

use std::fmt::{self, Display};

use super::backend::Area;
use super::writer::Store;

const LAST_SET: &str = "tictactoe.puzzle.set";

/// How far a player has got with a puzzle. It only ever rises, so two records merge by the higher.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Solving {
    /// Not tried.
    #[default]
    New,
    /// Left unsolved after a wrong move, a hint or its solution.
    Missed,
    /// Solved after a wrong move or its solution, and so still to come round again.
    AfterMiss,
    /// Solved with a hint, or when it came round again.
    WithHelp,
    /// Solved with neither a wrong move nor a hint.
    FirstTry,
}

const LETTERS: [(Solving, char); 4] = [
    (Solving::Missed, 'm'),
    (Solving::AfterMiss, 'w'),
    (Solving::WithHelp, 'h'),
    (Solving::FirstTry, 'f'),
];

impl Solving {
    /// Whether it is solved, with or without help.
    pub fn is_solved(self) -> bool {
        self >= Self::AfterMiss
    }

    /// What a player is told of it, as the catalogue and the styles know that.
    pub fn key(self) -> &'static str {
        match self {
            Self::New | Self::Missed => "unsolved",
            Self::AfterMiss | Self::WithHelp => "helped",
            Self::FirstTry => "first",
        }
    }

    /// Whether it is to come round again.
    pub fn is_due(self) -> bool {
        matches!(self, Self::Missed | Self::AfterMiss)
    }
}

/// The puzzles whose results are kept for good.
#[derive(Clone, Copy)]
pub enum Track {
    Ladder,
    /// Each daily puzzle has its day's number.
    Daily,
}

impl Track {
    fn key(self) -> &'static str {
        match self {
            Self::Ladder => "tictactoe.puzzles.ladder",
            Self::Daily => "tictactoe.puzzles.daily",
        }
    }
}

/// Results by number, ascending. They are spelt `1f 2h 7m`.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Results(Vec<(u32, Solving)>);

impl Results {
    pub fn of(&self, number: u32) -> Solving {
        self.place(number)
            .map_or(Solving::New, |place| self.0[place].1)
    }

    /// Only the first try can be a first try.
    pub fn note(&mut self, number: u32, earned: Solving) {
        match (self.of(number), earned) {
            (_, Solving::New) => {}
            (Solving::New, _) => self.raise(number, earned),
            _ => self.raise(number, earned.min(Solving::WithHelp)),
        }
    }

    /// A word that cannot be read costs only its own result.
    pub fn merge(&mut self, text: &str) {
        for word in text.split_whitespace() {
            for (solving, letter) in LETTERS {
                if let Some(Ok(number)) = word.strip_suffix(letter).map(str::parse) {
                    self.raise(number, solving);
                }
            }
        }
    }

    fn raise(&mut self, number: u32, solving: Solving) {
        match self.place(number) {
            Ok(place) => self.0[place].1 = self.0[place].1.max(solving),
            Err(place) => self.0.insert(place, (number, solving)),
        }
    }

    fn place(&self, number: u32) -> Result<usize, usize> {
        self.0.binary_search_by_key(&number, |&(other, _)| other)
    }
}

impl Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for &(number, solving) in &self.0 {
            if let Some((_, letter)) = LETTERS.iter().find(|(other, _)| *other == solving) {
                write!(f, "{separator}{number}{letter}")?;
                separator = " ";
            }
        }
        Ok(())
    }
}

impl Store {
    pub(crate) fn results(&self, track: Track) -> Results {
        let mut results = Results::default();
        results.merge(&self.item(track.key()));
        results
    }

    /// It reads afresh, as another tab may have had the first try.
    pub(crate) fn note_result(&self, track: Track, number: u32, earned: Solving) {
        let mut results = self.results(track);
        results.note(number, earned);
        self.set_item(track.key(), &results.to_string());
    }

    /// Joins a backup's item with the stored one. `None` unless it holds results.
    pub(super) fn merged_results(&self, key: &str, text: &str) -> Option<String> {
        let mut tracks = [Track::Ladder, Track::Daily].into_iter();
        let mut results = self.results(tracks.find(|track| track.key() == key)?);
        results.merge(text);
        Some(results.to_string())
    }

    /// The bookmark of the last set that this tab showed, so that to close one loses no results.
    pub(crate) fn last_set(&self) -> String {
        self.0.storage.get(Area::Tab, LAST_SET).unwrap_or_default()
    }

    pub(crate) fn keep_last_set(&self, bookmark: &str) {
        // The open set still has its results in the history's entry.
        let _ = self.0.storage.set(Area::Tab, LAST_SET, bookmark);
    }
}
