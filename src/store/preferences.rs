//! What belongs to the people at this device, and to no game. Each preference is plain text under
//! a key of its own, so two tabs cannot overwrite each other's choices, and the page can read its
//! language and theme before the first paint.

use std::fmt::Display;

use super::terms::Terms;
use super::writer::Store;
use crate::record::{Name, Names};
use crate::rules::{Level, Look, Player, Seat, Seats};

/// All the keys begin with this, and so all go into a backup.
pub(super) const PREFIX: &str = "tictactoe.";

/// The page's colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    /// Light or dark, as the device is.
    #[default]
    System,
    /// Ink on paper.
    Light,
    /// Chalk on slate.
    Dark,
}

impl Theme {
    /// Its name in storage and on the page.
    pub fn key(self) -> &'static str {
        match self {
            Self::System => "system",
            Self::Light => "light",
            Self::Dark => "dark",
        }
    }

    /// An unknown name is the system's theme.
    pub fn from_key(key: &str) -> Self {
        let mut themes = [Self::Light, Self::Dark].into_iter();
        themes.find(|theme| theme.key() == key).unwrap_or_default()
    }
}

#[derive(Clone, Copy)]
pub enum Key {
    Language,
    Theme,
    Look,
    Sound,
    Rows,
    Numbers,
    Values,
    Level,
    Terms,
    /// A computer has its own name, so that it does not take that of the friend whose seat it has.
    Name(Player, Seat),
    /// The set of puzzles that is being made.
    OwnSet,
}

impl Key {
    pub(super) fn spelt(self) -> String {
        let name = match self {
            Self::Language => "language",
            Self::Theme => "theme",
            Self::Look => "look",
            Self::Sound => "sound",
            Self::Rows => "rows",
            Self::Numbers => "numbers",
            Self::Values => "values",
            Self::Level => "level",
            Self::Terms => "terms",
            Self::Name(player, Seat::Human) => &format!("name.person.{player}"),
            Self::Name(player, _) => &format!("name.computer.{player}"),
            Self::OwnSet => "puzzles.set",
        };
        format!("{PREFIX}{name}")
    }
}

/// The player's choices. They change only when the player changes them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preferences {
    /// A tag such as `zh-Hans`, or nothing for the browser's language.
    pub language: String,
    /// Light or dark.
    pub theme: Theme,
    /// Whether every game has X and O, in place of stones or discs.
    pub is_all_paper: bool,
    /// Whether sound is off.
    pub is_muted: bool,
    /// Whether row 1 is drawn at the bottom.
    pub counts_from_bottom: bool,
    /// Whether the marks in a review show their moves' numbers.
    pub numbers_moves: bool,
    /// Whether free cells are labelled with their values.
    pub shows_values: bool,
    /// The level that the switch to the computer brings.
    pub(crate) level: Level,
    /// The terms of a game that the player starts from Games.
    pub(crate) terms: Terms,
    people: Names,
    computers: Names,
}

impl Preferences {
    /// The level for a position that is tried out. The beginner lets a mistake go unpunished, so it
    /// would teach nothing.
    pub(crate) fn sparring_level(&self) -> Level {
        match self.level {
            Level::Beginner => Level::Easy,
            level => level,
        }
    }

    /// How to show a game that has this look of its own.
    pub fn look(&self, own: Look) -> Look {
        if self.is_all_paper { Look::Paper } else { own }
    }

    /// The names of those who have these seats.
    pub(crate) fn names(&self, seats: Seats) -> Names {
        let mut names = self.people.clone();
        for player in Player::all().filter(|&player| seats.of(player) != Seat::Human) {
            names[player.index()].clone_from(&self.computers[player.index()]);
        }
        names
    }
}

impl Store {
    /// A preference that cannot be read has its default, and stays as it is in storage.
    pub(crate) fn preferences(&self) -> Preferences {
        let names = |seat| {
            let mut names =
                Player::all().map(|it| Name::read(&self.preference(Key::Name(it, seat))));
            std::array::from_fn(|_| names.next()?.ok()?)
        };
        Preferences {
            language: self.preference(Key::Language),
            theme: Theme::from_key(&self.preference(Key::Theme)),
            is_all_paper: self.preference(Key::Look) == Look::Paper.key(),
            is_muted: self.preference(Key::Sound) == "off",
            counts_from_bottom: self.preference(Key::Rows) == "bottom",
            numbers_moves: self.preference(Key::Numbers) == "on",
            shows_values: self.preference(Key::Values) == "on",
            level: self
                .preference(Key::Level)
                .parse()
                .unwrap_or(Level::Beginner),
            terms: self.preference(Key::Terms).parse().unwrap_or_default(),
            people: names(Seat::Human),
            computers: names(Seat::Computer(Level::Easy)),
        }
    }

    pub(crate) fn preference(&self, key: Key) -> String {
        self.item(&key.spelt())
    }

    pub(crate) fn prefer(&self, key: Key, value: &dyn Display) {
        self.set_item(&key.spelt(), &value.to_string());
    }
}
