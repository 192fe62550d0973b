//! Putting another game on show.

use super::games::Games;
use super::preferences::Preferences;
use super::saved_game::SavedGame;
use crate::rules::Variant;

impl Games {
    /// The same again, on an empty board. A practice has nothing to repeat, and by link it is a rematch.
    pub fn restart(&mut self) {
        let game = &self.on_show;
        let variant = game.session.settings().variant();
        if game.origin.practised().is_some() {
            return self.begin_own(variant);
        }
        if let Some(remote) = game.remote.clone() {
            if !game.session.is_blank() {
                self.begin(self.rematch(remote));
            }
            return;
        }
        self.begin(SavedGame {
            has_borrowed_settings: game.has_borrowed_settings,
            ..game.next(variant, game.preferences())
        });
    }

    /// Starts a game with the player's own settings.
    pub fn begin_own(&mut self, variant: Variant) {
        // Another tab's may differ, and must not change this one's.
        let preferences = match self.on_show.has_borrowed_settings {
            true => self.save.preferences,
            false => self.on_show.preferences(),
        };
        let still_holds = |earlier: &Preferences| {
            earlier.players > preferences.players
                && earlier.fitted(preferences.players).seats == preferences.seats
        };
        let seating = self
            .earlier_seating
            .filter(still_holds)
            .unwrap_or(preferences);
        self.earlier_seating = Some(seating);
        let (players, seats) = (seating.players, seating.seats);
        self.begin(self.on_show.next(
            variant,
            Preferences {
                players,
                seats,
                ..preferences
            },
        ));
    }

    /// Starts a new game in place of the one on show.
    pub fn begin(&mut self, mut next: SavedGame) {
        // Its point, if it has one, is in the score already.
        self.recall(next.id);
        let (old, new) = (&self.on_show.session, &next.session);
        let has_no_worth = !self.on_show.is_under_way() && !old.status().is_over();
        let are_local = self.on_show.remote.is_none() && next.remote.is_none();
        let is_same_again =
            are_local && old.link() == new.link() && !old.has_a_person_moved() && !old.can_redo();
        if !has_no_worth && !is_same_again && next.id != self.on_show.id {
            return self.switch_to(next);
        }
        // Nothing is lost here, so this game must not push a real one out of reach.
        next.replaced = self.on_show.replaced;
        if are_local && old.is_blank() && self.save.find(next.id).is_none() {
            next.id = self.on_show.id;
        }
        self.on_show = next;
    }

    pub fn switch_to(&mut self, mut next: SavedGame) {
        next.replaced = self.on_show.is_under_way().then_some(self.on_show.id);
        if next.replaced.is_some() {
            // Stored afresh, so that it is the last to be dropped for room.
            self.store();
        }
        self.on_show = next;
    }

    /// Returns whether there was a game to bring back.
    pub fn bring_back(&mut self) -> bool {
        let Some(game) = self.last_game().cloned() else {
            return false;
        };
        self.switch_to(game);
        true
    }

    /// The unfinished game that the one on show replaced.
    pub fn replaced_game(&self) -> Option<&SavedGame> {
        let replaced = self.save.find(self.on_show.replaced?);
        replaced.filter(|game| self.can_bring_back(game))
    }

    /// That, or else the newest unfinished game, such as one from a tab now closed.
    pub fn last_game(&self) -> Option<&SavedGame> {
        let newest = || {
            self.save
                .newest_first()
                .find(|game| self.can_bring_back(game))
        };
        self.replaced_game().or_else(newest)
    }

    fn can_bring_back(&self, game: &SavedGame) -> bool {
        game.id != self.on_show.id && game.is_under_way()
    }
}
