//! What is stored of puzzles, each under a key of its own. `docs/formats.md` describes them.

use std::fmt::{self, Display};

use super::games::Games;
use super::store::Area;

const DRAFT_KEY: &str = "tictactoe.puzzles.set";

/// What a tab keeps through its reloads.
#[derive(Clone, Copy)]
pub enum Bookmark {
    /// The puzzle that it shows.
    Puzzle,
    /// The last set that it showed, so that to close one loses no results.
    Set,
}

impl Bookmark {
    fn key(self) -> &'static str {
        match self {
            Self::Puzzle => "tictactoe.puzzle",
            Self::Set => "tictactoe.puzzle.set",
        }
    }
}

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
    /// With or without help.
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
    /// By the day's number.
    Daily,
}

impl Track {
    pub const ALL: [Self; 2] = [Self::Ladder, Self::Daily];

    fn key(self) -> &'static str {
        match self {
            Self::Ladder => "tictactoe.puzzles.ladder",
            Self::Daily => "tictactoe.puzzles.daily",
        }
    }
}

/// By number, ascending. As text: `1f 2h 7m`.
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

impl Games {
    /// Takes in what other tabs or a backup have stored, and stores what is new here.
    pub fn sync_results(&mut self, track: Track, results: &mut Results) {
        let stored = self.store.item(track.key());
        results.merge(&stored);
        let text = results.to_string();
        if text != stored {
            self.put_item(track.key(), &text);
        }
    }

    pub(super) fn stored_results(&self) -> [String; Track::ALL.len()] {
        Track::ALL.map(|track| self.store.item(track.key()))
    }

    /// For a backup's item. `None` unless it holds results.
    pub(super) fn merged_results(&self, key: &str, text: &str) -> Option<String> {
        let track = Track::ALL.into_iter().find(|track| track.key() == key)?;
        let mut results = Results::default();
        results.merge(&self.store.item(track.key()));
        results.merge(text);
        Some(results.to_string())
    }

    /// The set that is being made. Empty if there is none.
    pub fn draft(&self) -> String {
        self.store.item(DRAFT_KEY)
    }

    pub fn set_draft(&mut self, text: &str) {
        self.put_item(DRAFT_KEY, text);
    }

    /// Empty if there is none.
    pub fn bookmark(&self, bookmark: Bookmark) -> String {
        let text = self.store.storage.get(Area::Tab, bookmark.key());
        text.ok().flatten().unwrap_or_default()
    }

    /// If it cannot be stored, a reload shows the game.
    pub fn set_bookmark(&self, bookmark: Bookmark, text: &str) {
        let _ = self.store.storage.set(Area::Tab, bookmark.key(), text);
    }
}
