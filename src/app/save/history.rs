//! All the games, in the save and in the archive: listing, opening and deleting.

use super::archive::{ARCHIVE_KEY, archive_key};
use super::format::fields_alone;
use super::games::Games;
use super::saved_game::SavedGame;

/// What is known of a game without a replay.
#[derive(Clone, Copy)]
pub(super) struct Summary {
    pub id: u32,
    pub date: Option<u32>,
    revision: u32,
    pub is_over: bool,
}

impl Summary {
    pub fn of(game: &SavedGame) -> Self {
        Self {
            id: game.id,
            date: game.date,
            revision: game.revision,
            is_over: !game.is_under_way(),
        }
    }

    /// One that cannot be read is left alone.
    fn read(id: u32, text: &str) -> Option<Self> {
        let fields = fields_alone(text)?;
        let number = |key| {
            fields
                .rsplit('&')
                .find_map(|field| field.strip_prefix(key)?.parse().ok())
        };
        Some(Self {
            id,
            date: number("date="),
            revision: number("stamp=")?,
            is_over: number("over=").is_some(),
        })
    }

    /// The oldest first.
    pub fn in_order(games: &mut dyn Iterator<Item = Self>) -> Vec<Self> {
        let mut games = Vec::from_iter(games);
        games.sort_unstable_by_key(|game| (game.date, game.revision, game.id));
        games
    }
}

impl Games {
    /// The ids of the listed games, the newest first.
    pub fn history(&self) -> Vec<u32> {
        self.summaries().iter().rev().map(|game| game.id).collect()
    }

    pub fn find_listed(&self, id: u32) -> Option<SavedGame> {
        self.find(id).filter(SavedGame::is_listed)
    }

    /// Puts it on show, and returns whether it is still there.
    pub fn open_listed(&mut self, id: u32) -> bool {
        let Some(game) = self.find_listed(id) else {
            return false;
        };
        if id != self.on_show.id {
            self.begin(game);
            // A look at the past changes neither its names nor the player's settings.
            if self.on_show.session.status().is_over() {
                let has_other_names = self.on_show.names != self.names();
                self.on_show.has_own_names |= has_other_names;
                self.on_show.has_borrowed_settings |=
                    self.on_show.preferences() != self.save.preferences;
            }
        }
        true
    }

    /// The live game's round with this number is about to take its place.
    pub fn keep_finished_round(&mut self, next_round: u32) {
        let mut round = self.on_show.offshoot(next_round);
        if round.session.status().is_over() && self.save.find(round.id).is_none() {
            self.save.store(&mut round);
        }
    }

    /// Its point stays in the score. It must not be on show.
    pub fn delete(&mut self, id: u32) {
        let Some(game) = self.find_listed(id) else {
            return;
        };
        self.store.storage.remove(&archive_key(id));
        if game.point.is_some() {
            self.note_removed(game.date);
        }
        self.mark_deleted(id, true);
        self.deleted.push(game);
    }

    pub fn undelete(&mut self, id: u32) {
        let place = self.deleted.iter().rposition(|game| game.id == id);
        if let Some(game) = place.map(|place| self.deleted.remove(place))
            && self.find_listed(id).is_none()
        {
            self.save.recall(vec![game]);
            self.mark_deleted(id, false);
        }
    }

    fn mark_deleted(&mut self, id: u32, is_deleted: bool) {
        if let Some(game) = self.save.find(id).cloned() {
            self.save.store(&mut SavedGame { is_deleted, ..game });
            // A new tab opens the game that was stored last.
            self.store();
        }
    }

    /// Of the games that only the archive has.
    pub(super) fn archived_ids(&self) -> impl Iterator<Item = u32> {
        let keys = self.store.storage.keys().into_iter();
        let ids = keys.filter_map(|key| key.strip_prefix(ARCHIVE_KEY)?.parse().ok());
        ids.filter(|&id| self.save.find(id).is_none())
    }

    pub(super) fn summaries(&self) -> Vec<Summary> {
        let in_save = self.save.newest_first().filter(|game| game.is_listed());
        let read = |id| Summary::read(id, &self.store.item(&archive_key(id)));
        let archived = self.archived_ids().filter_map(read);
        Summary::in_order(&mut in_save.map(Summary::of).chain(archived))
    }
}
