//! What belongs to the people at this device, and to no game: language, theme, sound, names and
//! how the board is drawn.
//!
//! Each item is plain text under a key of its own, so two tabs cannot overwrite each other's
//! choices, and the page can read its language and theme before the first paint.

use super::store::SaveStore;
use crate::i18n::{Name, Names};
use crate::rules::{Player, Seat, Seats};

const LANGUAGE_KEY: &str = "tictactoe.language";
const THEME_KEY: &str = "tictactoe.theme";
const SOUND_KEY: &str = "tictactoe.sound";
const ROWS_KEY: &str = "tictactoe.rows";
const NUMBERS_KEY: &str = "tictactoe.numbers";
const FROM_BOTTOM: &str = "bottom";
const ON: &str = "on";
const OFF: &str = "off";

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
    /// As it is stored, and as the page knows it.
    pub fn key(self) -> &'static str {
        match self {
            Self::System => "system",
            Self::Light => "light",
            Self::Dark => "dark",
        }
    }

    /// Any other key is the system's.
    pub fn from_key(key: &str) -> Self {
        let found = [Self::Light, Self::Dark]
            .into_iter()
            .find(|theme| theme.key() == key);
        found.unwrap_or_default()
    }
}

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Profile {
    /// A tag such as `zh-Hans`. The page takes any that it does not know for the browser's language.
    pub language: String,
    pub theme: Theme,
    pub is_muted: bool,
    pub counts_from_bottom: bool,
    pub numbers_moves: bool,
    people: Names,
    /// Apart, so that a computer does not take the name of the friend whose seat it has.
    computers: Names,
}

/// A change to one item.
pub enum Item {
    Language(String),
    Theme(Theme),
    Muted(bool),
    RowsFromBottom(bool),
    MoveNumbers(bool),
    Name(Player, Seat, Option<Name>),
}

impl Profile {
    /// An item that cannot be read has its default, and stays as it is in storage.
    pub(super) fn read(store: &SaveStore) -> Self {
        let names = |is_person| {
            let mut names = Names::default();
            for player in Player::all() {
                let text = store.item(&name_key(player, is_person));
                names[player.index()] = Name::read(&text).unwrap_or_default();
            }
            names
        };
        Self {
            language: store.item(LANGUAGE_KEY),
            theme: Theme::from_key(&store.item(THEME_KEY)),
            is_muted: store.item(SOUND_KEY) == OFF,
            counts_from_bottom: store.item(ROWS_KEY) == FROM_BOTTOM,
            numbers_moves: store.item(NUMBERS_KEY) == ON,
            people: names(true),
            computers: names(false),
        }
    }

    /// Returns the key and the text to store.
    pub(super) fn change(&mut self, item: Item) -> (String, String) {
        let (key, text) = match item {
            Item::Language(tag) => {
                self.language.clone_from(&tag);
                return (LANGUAGE_KEY.into(), tag);
            }
            Item::Theme(theme) => {
                self.theme = theme;
                (THEME_KEY, theme.key())
            }
            Item::Muted(is_muted) => {
                self.is_muted = is_muted;
                (SOUND_KEY, if is_muted { OFF } else { ON })
            }
            Item::RowsFromBottom(is_on) => {
                self.counts_from_bottom = is_on;
                (ROWS_KEY, if is_on { FROM_BOTTOM } else { "top" })
            }
            Item::MoveNumbers(is_on) => {
                self.numbers_moves = is_on;
                (NUMBERS_KEY, if is_on { ON } else { OFF })
            }
            Item::Name(player, seat, name) => {
                let is_person = seat == Seat::Human;
                let text = name.as_ref().map(Name::to_string).unwrap_or_default();
                let names = if is_person {
                    &mut self.people
                } else {
                    &mut self.computers
                };
                names[player.index()] = name;
                return (name_key(player, is_person), text);
            }
        };
        (key.into(), text.into())
    }

    /// Of those who have these seats.
    pub fn names(&self, seats: Seats) -> Names {
        let mut names = self.people.clone();
        for player in Player::all().filter(|&player| seats.of(player) != Seat::Human) {
            names[player.index()].clone_from(&self.computers[player.index()]);
        }
        names
    }
}

fn name_key(player: Player, is_person: bool) -> String {
    let sitter = if is_person { "person" } else { "computer" };
    format!("tictactoe.name.{sitter}.{player}")
}
