//! Moves a [`Save`] to and from storage, which may be blocked, full, or hold something else.

use super::contents::{Save, Stored};
use super::format::Unreadable;
use super::saved_game::SavedGame;
use crate::i18n::Message;

pub(super) const SAVE_KEY: &str = "tictactoe.save";
const GAME_KEY: &str = "tictactoe.game";
const COPIES_KEY: &str = "tictactoe.copies";
/// Bounds the search for a key that holds nothing unreadable.
const MAX_SAVE_KEYS: u32 = 100;

/// Where a value is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Area {
    /// For all tabs, and for good: `localStorage`.
    Shared,
    /// For this tab, through its reloads: `sessionStorage`.
    Tab,
}

/// Storage is blocked or full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StorageError;

/// The browser's storage.
pub trait Storage {
    /// The text under a key, if any.
    fn get(&self, area: Area, key: &str) -> Result<Option<String>, StorageError>;
    /// Stores text under a key.
    fn set(&self, area: Area, key: &str, text: &str) -> Result<(), StorageError>;
    /// Removes a key of the shared area.
    fn remove(&self, key: &str);
    /// The keys of that area, other sites' too.
    fn keys(&self) -> Vec<String>;
}

/// Storage that keeps nothing, for tests and benchmarks.
#[cfg(not(target_arch = "wasm32"))]
pub struct Forgetful;

#[cfg(not(target_arch = "wasm32"))]
impl Storage for Forgetful {
    fn get(&self, _: Area, _: &str) -> Result<Option<String>, StorageError> {
        Ok(None)
    }

    fn set(&self, _: Area, _: &str, _: &str) -> Result<(), StorageError> {
        Ok(())
    }

    fn remove(&self, _: &str) {}

    fn keys(&self) -> Vec<String> {
        Vec::new()
    }
}

/// What is wrong with saving.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Warning {
    CannotSave,
    Damaged,
    Newer,
    MadeRoom,
}

impl From<Warning> for Message {
    fn from(warning: Warning) -> Self {
        match warning {
            Warning::CannotSave => Self::CannotSave,
            Warning::Damaged => Self::DamagedSave,
            Warning::Newer => Self::NewerSave,
            Warning::MadeRoom => Self::MadeRoom,
        }
    }
}

/// An unreadable save stays under its key, untouched, where the version that wrote it will look.
/// Saving goes on under the next key.
pub(super) struct SaveStore {
    pub storage: Box<dyn Storage>,
    /// Whether games were removed because storage was full.
    pub has_made_room: bool,
    key_number: u32,
    /// What the key held when it was last read or written.
    seen: Option<String>,
    /// Whether the key is known to hold nothing that must be spared.
    may_write: bool,
    cannot_save: bool,
    set_aside: Option<Unreadable>,
}

impl SaveStore {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self {
            storage,
            has_made_room: false,
            key_number: 1,
            seen: None,
            may_write: false,
            cannot_save: false,
            set_aside: None,
        }
    }

    /// The stored save, unless there is none or it is as last seen.
    pub fn read_if_changed(&mut self) -> Option<Save> {
        let found = self.read();
        self.may_write = found.is_ok();
        self.cannot_save |= found.is_err();
        found.ok().flatten()
    }

    /// Returns whether it was written.
    pub fn write(&mut self, save: &Save) -> bool {
        let text = save.to_string();
        self.cannot_save = !self.may_write || !self.put(&self.key(), &text);
        if !self.cannot_save {
            self.seen = Some(text);
        }
        !self.cannot_save
    }

    /// Whether it takes what needs no more room. If not, no game should be removed for its sake.
    pub fn is_writable(&self) -> bool {
        let stored = self.item(&self.key());
        self.may_write && !stored.is_empty() && self.put(&self.key(), &stored)
    }

    /// What is kept beside the save. Empty if there is none.
    pub fn item(&self, key: &str) -> String {
        let text = self.storage.get(Area::Shared, key);
        text.ok().flatten().unwrap_or_default()
    }

    /// Returns whether it was written.
    pub fn put(&self, key: &str, text: &str) -> bool {
        self.storage.set(Area::Shared, key, text).is_ok()
    }

    pub fn note_failure(&mut self) {
        self.cannot_save = true;
    }

    /// The game that this tab showed before it was reloaded.
    pub fn tabs_game(&self) -> Option<u32> {
        self.storage.get(Area::Tab, GAME_KEY).ok()??.parse().ok()
    }

    /// The tab's own copies of that game and of those that it leads to.
    pub fn tabs_copies(&self) -> Vec<SavedGame> {
        let text = self.storage.get(Area::Tab, COPIES_KEY).ok().flatten();
        let copies = text.and_then(|text| text.parse::<Save>().ok());
        copies.unwrap_or_default().newest_first().cloned().collect()
    }

    pub fn set_tabs_game(&self, id: u32, games: Vec<Stored>) {
        let copies = Save {
            games,
            ..Save::default()
        };
        // Without them a reload opens the newest game, which with one tab is the same.
        let _ = self.storage.set(Area::Tab, GAME_KEY, &id.to_string());
        let _ = self.storage.set(Area::Tab, COPIES_KEY, &copies.to_string());
    }

    pub fn warning(&self) -> Option<Warning> {
        match self.set_aside {
            _ if self.cannot_save => Some(Warning::CannotSave),
            Some(Unreadable::Damaged) => Some(Warning::Damaged),
            Some(Unreadable::Newer) => Some(Warning::Newer),
            None => self.has_made_room.then_some(Warning::MadeRoom),
        }
    }

    fn read(&mut self) -> Result<Option<Save>, StorageError> {
        let mut passed_over = None;
        while self.key_number <= MAX_SAVE_KEYS {
            let stored = self.storage.get(Area::Shared, &self.key())?;
            let Some(text) = stored.filter(|text| Some(text) != self.seen.as_ref()) else {
                // Once the next key holds a save, the player has been told.
                self.set_aside = passed_over.or(self.set_aside);
                return Ok(None);
            };
            match text.parse() {
                Ok(save) => {
                    self.seen = Some(text);
                    return Ok(Some(save));
                }
                Err(fault) => passed_over = Some(fault),
            }
            self.key_number += 1;
        }
        Err(StorageError)
    }

    fn key(&self) -> String {
        match self.key_number {
            1 => SAVE_KEY.into(),
            number => format!("{SAVE_KEY}.{number}"),
        }
    }
}
