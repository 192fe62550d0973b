//! Removing the oldest games: those over the limit, and those that full storage has no room for.

use super::contents::Stored;
use super::games::Games;
use super::history::Summary;

pub const MAX_GAMES: usize = 1000;
/// Holds the newest date among the counted games that were deleted, or removed for room. A game
/// of a later date that is not here was never counted here.
pub(super) const REMOVED_KEY: &str = "tictactoe.removed";

impl Games {
    /// Until then, a write that has no room fails.
    pub fn allow_making_room(&mut self) {
        self.make_room = Self::remove_oldest;
    }

    /// Removes what is over the limit. It reads every game's key, so no move does it.
    pub fn trim(&mut self) {
        let in_save = self.save.newest_first().filter(|game| game.is_listed());
        if in_save.count() + self.archived_ids().count() <= MAX_GAMES {
            return;
        }
        for game in self.over_the_limit(self.summaries()) {
            self.remove(game);
        }
    }

    /// Those to remove from these, so that no more than the limit are left.
    pub(super) fn over_the_limit(&self, games: Vec<Summary>) -> Vec<Summary> {
        let count = games.len().saturating_sub(MAX_GAMES);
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
