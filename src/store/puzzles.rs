//! A player's progress with the puzzles.

use std::fmt::{self, Display};

use super::backend::Area;
use super::writer::Store;
use crate::record::hash;

const LAST_SET: &str = "tictactoe.puzzles.last-set";
/// A set's results are kept under this and its id.
const OF_SET: &str = "tictactoe.puzzles.results.";
/// Version 7 kept one set here, in the tab: its text, a line of results, and one with the place.
const SET_OF_TAB: &str = "tictactoe.puzzle.set";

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
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Track {
    Ladder,
    /// Each daily puzzle has its day's number.
    Daily,
    /// The teacher's set with this id.
    Set(u64),
}

impl Track {
    pub fn of_set(text: &str) -> Self {
        Self::Set(hash(text))
    }

    fn key(self) -> String {
        match self {
            Self::Ladder => "tictactoe.puzzles.ladder".into(),
            Self::Daily => "tictactoe.puzzles.daily".into(),
            Self::Set(id) => format!("{OF_SET}{id}"),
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

    /// How many numbers in a row are solved, up to this one or else the one before.
    pub fn streak(&self, last: u32) -> usize {
        let is_solved = |&number: &u32| self.of(number).is_solved();
        let earlier = (0..last).rev().take_while(is_solved).count();
        earlier + usize::from(is_solved(&last))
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
        results.merge(&self.item(&track.key()));
        results
    }

    /// It reads afresh, as another tab may have had the first try.
    pub(crate) fn note_result(&self, track: Track, number: u32, earned: Solving) {
        let mut results = self.results(track);
        results.note(number, earned);
        self.set_item(&track.key(), &results.to_string());
    }

    /// Joins a backup's item with the stored one. `None` unless it holds results.
    pub(super) fn merged_results(&self, key: &str, text: &str) -> Option<String> {
        let set = key.strip_prefix(OF_SET).and_then(|id| id.parse().ok());
        let mut tracks = [Track::Ladder, Track::Daily]
            .into_iter()
            .chain(set.map(Track::Set));
        let mut results = self.results(tracks.find(|track| track.key() == key)?);
        results.merge(text);
        Some(results.to_string())
    }

    pub(crate) fn clear_results(&self, track: Track) {
        self.set_item(&track.key(), "");
    }

    /// The bookmark of the set that was shown last.
    pub(crate) fn last_set(&self) -> String {
        self.item(LAST_SET)
    }

    pub(crate) fn keep_last_set(&self, bookmark: &str) {
        self.set_item(LAST_SET, bookmark);
    }

    /// Takes in the set that an older version had open in this tab.
    pub(crate) fn adopt_set_of_tab(&self) {
        let text = self
            .0
            .storage
            .get(Area::Tab, SET_OF_TAB)
            .unwrap_or_default();
        if let [set, results, place] = Vec::from_iter(text.split('\n'))[..] {
            let key = Track::of_set(set).key();
            self.set_item(
                &key,
                &self.merged_results(&key, results).unwrap_or_default(),
            );
            self.keep_last_set(&format!("{set}\n{place}"));
            self.0.storage.remove(Area::Tab, SET_OF_TAB);
        }
    }
}
