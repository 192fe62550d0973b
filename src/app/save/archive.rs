//! The games that have left the save. Each has a key of its own, so no move reads or writes them.

use super::contents::{Save, Stored};
use super::format::VERSION;
use super::games::Games;
use super::saved_game::SavedGame;
use super::store::SaveStore;

/// A game's id follows it.
pub const ARCHIVE_KEY: &str = "tictactoe.past.";

pub fn archive_key(id: u32) -> String {
    format!("{ARCHIVE_KEY}{id}")
}

impl SaveStore {
    /// As a save of that one game. Returns whether it was written.
    pub fn archive(&self, Stored { game, fields }: &Stored) -> bool {
        let text = format!("version {VERSION}\ngame {fields}\nend dropped=0\n");
        self.put(&archive_key(game.id), &text)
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
            if stored.game.is_listed() && !self.store.archive(stored) {
                return false;
            }
            self.save.drop_game(stored.game.id);
        }
        true
    }

    /// Takes a game back into the save, if only the archive has it.
    pub fn recall(&mut self, id: u32) {
        let archived = self.store.archived(id);
        self.is_unsaved |= self.save.recall(Vec::from_iter(archived));
    }
}
