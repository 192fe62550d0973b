//! All the games, in the save and in the archive: listing, deleting, and making room.

use super::archive::{ARCHIVE_KEY, archive_key};
use super::contents::Stored;
use super::format::fields_alone;
use super::games::Games;
use super::saved_game::SavedGame;

pub const MOST_GAMES: usize = 1000;
/// Holds the newest date among the counted games that were deleted, or removed for room. A game of a later
/// date that is not here was never counted here.
pub(super) const REMOVED_KEY: &str = "tictactoe.removed";

/// What is known of a game without a replay.
#[derive(Clone, Copy)]
pub(super) struct Summary {
    pub id: u32,
    pub date: Option<u32>,
    revision: u32,
    is_over: bool,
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
    /// Until then, a write that has no room fails.
    pub fn allow_making_room(&mut self) {
        self.make_room = Self::remove_oldest;
    }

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

    /// Removes what is over the limit. It reads every game's key, so no move does it.
    pub fn trim(&mut self) {
        let in_save = self.save.newest_first().filter(|game| game.is_listed());
        if in_save.count() + self.archived_ids().count() <= MOST_GAMES {
            return;
        }
        for game in self.over_the_limit(self.summaries()) {
            self.remove(game);
        }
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

    /// Those to remove from these, so that no more than the limit are left.
    pub(super) fn over_the_limit(&self, games: Vec<Summary>) -> Vec<Summary> {
        let count = games.len().saturating_sub(MOST_GAMES);
        self.first_to_go(games).take(count).collect()
    }

    pub(super) fn removed_up_to(&self) -> Option<u32> {
        self.store.item(REMOVED_KEY).parse().ok()
    }

    /// Returns whether it is noted.
    pub(super) fn note_removed(&self, date: Option<u32>) -> bool {
        let date = date.unwrap_or(0);
        Some(date) <= self.removed_up_to() || self.store.put(REMOVED_KEY, &date.to_string())
    }

    fn mark_deleted(&mut self, id: u32, is_deleted: bool) {
        if let Some(game) = self.save.find(id).cloned() {
            self.save.store(&mut SavedGame { is_deleted, ..game });
            // A new tab opens the game that was stored last.
            self.store();
        }
    }

    /// Of the games that only the archive has.
    fn archived_ids(&self) -> impl Iterator<Item = u32> {
        let keys = self.store.storage.keys().into_iter();
        let ids = keys.filter_map(|key| key.strip_prefix(ARCHIVE_KEY)?.parse().ok());
        ids.filter(|&id| self.save.find(id).is_none())
    }

    fn summaries(&self) -> Vec<Summary> {
        let in_save = self.save.newest_first().filter(|game| game.is_listed());
        let read = |id| Summary::read(id, &self.store.item(&archive_key(id)));
        let archived = self.archived_ids().filter_map(read);
        Summary::in_order(&mut in_save.map(Summary::of).chain(archived))
    }

    /// Of games in order, the finished ones and then the others. This tab's own are spared.
    fn first_to_go(&self, mut games: Vec<Summary>) -> impl Iterator<Item = Summary> + use<> {
        let is_own = |id| {
            self.save
                .find(id)
                .is_some_and(|game| self.on_show.leads_to(game))
        };
        games.retain(|game| !is_own(game.id));
        let (finished, others): (Vec<_>, Vec<_>) = games.into_iter().partition(|game| game.is_over);
        finished.into_iter().chain(others)
    }

    fn remove_oldest(&mut self) -> bool {
        if !self.store.is_writable() {
            return false;
        }
        let is_unlisted = |it: &&Stored| !it.game.is_listed() && !self.on_show.leads_to(&it.game);
        if let Some(unlisted) = self.save.games.iter().find(is_unlisted) {
            self.forget(unlisted.game.id);
            self.store.write(&self.save);
            return true;
        }
        let oldest = self.first_to_go(self.summaries()).next();
        self.store.has_made_room |= oldest.is_some();
        oldest.map(|game| self.remove(game)).is_some()
    }

    fn remove(&mut self, game: Summary) {
        let is_in_save = self.save.find(game.id).is_some();
        self.forget(game.id);
        // Its room is free only once the save has been written.
        if is_in_save {
            self.store.write(&self.save);
        }
        if game.is_over {
            self.note_removed(game.date);
        }
    }
}
