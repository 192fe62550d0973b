//! The games that have left the save. Each has a key of its own, so no move reads or writes them.

use super::contents::{Save, Stored};
use super::format::write_alone;
use super::games::Games;
use super::saved_game::SavedGame;
use super::store::SaveStore;

/// A game's id follows it.
pub const ARCHIVE_KEY: &str = "tictactoe.past.";

pub fn archive_key(id: u32) -> String {
    format!("{ARCHIVE_KEY}{id}")
}

impl SaveStore {
    /// Returns whether it was written.
    pub fn archive(&self, stored: &Stored) -> bool {
        self.put(&archive_key(stored.game.id), &write_alone(stored))
    }

    pub fn archived(&self, id: u32) -> Option<SavedGame> {
        let save: Save = self.item(&archive_key(id)).parse().ok()?;
        save.find(id).cloned()
    }

    /// Of a tab's games that `save` lacks. Another tab may have played on before they left it.
    pub fn newest_copies(&self, mut copies: Vec<SavedGame>, save: &Save) -> Vec<SavedGame> {
        for copy in copies
            .iter_mut()
            .filter(|copy| save.find(copy.id).is_none())
        {
            let age = |game: &SavedGame| (game.date, game.revision);
            if let Some(newer) = self.archived(copy.id).filter(|it| age(it) > age(copy)) {
                *copy = newer;
            }
        }
        copies
    }
}

impl Games {
    /// Returns whether the save is down to its size. A game that cannot be archived stays in it.
    pub(super) fn archive_surplus(&mut self) -> bool {
        while let Some(stored) = self.save.surplus(&self.on_show) {
            let id = stored.game.id;
            if !stored.game.is_listed() {
                self.forget(id);
            } else if self.store.archive(stored) {
                self.save.drop_game(id);
            } else {
                return false;
            }
        }
        true
    }

    /// In the save, or else in the archive.
    pub(super) fn find(&self, id: u32) -> Option<SavedGame> {
        self.save
            .find(id)
            .cloned()
            .or_else(|| self.store.archived(id))
    }

    /// From the save, and any older copy from the archive. Its point stays in the score.
    pub(super) fn forget(&mut self, id: u32) {
        self.store.storage.remove(&archive_key(id));
        self.save.drop_game(id);
    }

    /// Takes a game back into the save, if only the archive has it.
    pub fn recall(&mut self, id: u32) {
        let archived = self.store.archived(id);
        self.is_unsaved |= self.save.recall(Vec::from_iter(archived));
    }
}
