use std::mem;

use super::contents::Save;
use super::profile::{Item, Profile};
use super::saved_game::{Origin, SavedGame, Starter};
use super::score::{SetUp, Tally};
use super::store::{SaveStore, Storage, Warning};
use crate::app::session::Session;
use crate::rules::{Level, Player, Variant};
use crate::text::Names;

/// The game that this tab shows, and the save that it shares with other tabs. Whoever changes the
/// game calls [`Self::store`].
pub struct Games {
    pub on_show: SavedGame,
    pub save: Save,
    pub profile: Profile,
    /// It differs from the profile where storage has refused a change.
    stored_profile: Profile,
    store: SaveStore,
    is_unsaved: bool,
    /// The games just left by "Bring back last game", so that pressing on reaches older ones.
    passed_over: Vec<u32>,
}

impl Games {
    /// With this tab's saved game, or else the newest, or else an empty one.
    pub fn open(storage: Box<dyn Storage>) -> Self {
        let mut store = SaveStore::new(storage);
        let mut save = store.read_if_changed().unwrap_or_default();
        // A tab that slept could not keep its games from being dropped.
        let mut copies = store.tabs_copies();
        copies.retain(|copy| copy.revision <= save.dropped);
        let is_unsaved = save.recall(copies);
        let own = store.tabs_game().and_then(|id| save.find(id));
        let first_visit = || {
            SavedGame::new(
                Session::default(),
                Starter::Always(Player::A),
                Origin::default(),
            )
        };
        let found = own.or(save.newest_first().next());
        let on_show = found.cloned().unwrap_or_else(first_visit);
        // Two tabs that open on an empty board go on to play two games.
        let is_new = own.is_none() && on_show.is_blank();
        let profile = Profile::read(&store);
        let mut games = Self {
            on_show,
            save,
            stored_profile: profile.clone(),
            profile,
            store,
            is_unsaved,
            passed_over: Vec::new(),
        };
        if is_new {
            games.on_show.renumber();
            games.store();
        } else {
            games.note_tabs_game();
        }
        games
    }

    /// Takes in what other tabs have saved, and returns whether one has moved this game on. A game
    /// that is open in two tabs is one game.
    pub fn catch_up(&mut self) -> bool {
        let Some(stored) = self.store.read_if_changed() else {
            return false;
        };
        let within_reach = self.within_reach();
        let known = mem::replace(&mut self.save, stored);
        self.is_unsaved |= self.save.merge(&known);
        self.is_unsaved |= self.save.recall(within_reach);
        let latest = self.save.find(self.on_show.id);
        let Some(latest) = latest.filter(|&latest| *latest != self.on_show).cloned() else {
            return false;
        };
        let earlier = mem::replace(&mut self.on_show, latest);
        self.note_tabs_game();
        let part = |game: &SavedGame| game.remote.as_ref().map(|it| (it.you, it.live.is_some()));
        earlier.session != self.on_show.session || part(&earlier) != part(&self.on_show)
    }

    /// Takes in what other tabs have changed in the profile.
    pub fn refresh_profile(&mut self) {
        let stored = Profile::read(&self.store);
        if stored != self.stored_profile {
            (self.profile, self.stored_profile) = (stored.clone(), stored);
        }
    }

    pub fn change_profile(&mut self, item: Item) {
        self.refresh_profile();
        self.profile.write(item, &mut self.store);
        self.stored_profile = Profile::read(&self.store);
    }

    /// Puts the game on show into the save.
    pub fn store(&mut self) {
        if !self.on_show.has_borrowed_settings {
            self.save.preferences = self.on_show.preferences();
        }
        self.save.store(&mut self.on_show);
        self.note_tabs_game();
        self.is_unsaved = true;
    }

    /// Writes the save, if it has changed.
    pub fn flush(&mut self) {
        if mem::take(&mut self.is_unsaved) {
            self.store.write(&self.save);
        }
    }

    pub fn warning(&self) -> Option<Warning> {
        self.store.warning()
    }

    pub fn show_values(&mut self, are_shown: bool) {
        (self.save.shows_values, self.is_unsaved) = (are_shown, true);
    }

    /// The computers' level, or with none seated the one remembered. `None` where they differ.
    pub fn shown_level(&self) -> Option<Level> {
        let mut levels = self.on_show.session.computers().map(|(_, level)| level);
        let first = levels.next().unwrap_or(self.save.level);
        levels.all(|level| level == first).then_some(first)
    }

    /// The level for a computer that is newly seated.
    pub fn next_level(&self) -> Level {
        self.shown_level().unwrap_or(self.save.level)
    }

    pub fn tally(&self) -> Tally {
        self.save.score.tally(self.set_up())
    }

    pub fn reset_score(&mut self) {
        let resets = self.tally().resets.saturating_add(1);
        self.save.score.reset(self.set_up(), resets);
        self.is_unsaved = true;
    }

    /// Whether the game on show has borrowed settings, and the player would have others.
    pub fn departs_from_preferences(&self) -> bool {
        let shown = self.on_show.preferences();
        self.on_show.has_borrowed_settings && shown != self.save.preferences.fitted(shown.players)
    }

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
        self.begin(self.on_show.next(variant, preferences));
    }

    /// Starts a new game in place of the one on show.
    pub fn begin(&mut self, mut next: SavedGame) {
        self.forget_passed_over();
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

    /// Of the players on show.
    pub fn names(&self) -> Names {
        let mut names = self.profile.names(self.on_show.session.seats());
        names.swap(Player::A.index(), self.on_show.named_as(Player::A).index());
        names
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
        self.passed_over.retain(|&id| id != game.id);
        self.passed_over.push(self.on_show.id);
        self.switch_to(game);
        true
    }

    pub fn forget_passed_over(&mut self) {
        self.passed_over.clear();
    }

    /// The unfinished game that the one on show replaced.
    pub fn replaced_game(&self) -> Option<&SavedGame> {
        let replaced = self.save.find(self.on_show.replaced?);
        replaced.filter(|game| self.can_bring_back(game))
    }

    /// That, or else the newest unfinished game, such as one from a tab now closed. Games just
    /// passed over come last.
    pub fn last_game(&self) -> Option<&SavedGame> {
        let games = self
            .replaced_game()
            .into_iter()
            .chain(self.save.newest_first());
        let games = games.filter(|game| self.can_bring_back(game));
        games.min_by_key(|game| self.passed_over.iter().position(|&id| id == game.id))
    }

    /// The finished game behind a practice, unless the save has dropped it for room.
    pub fn practised_game(&self) -> Option<&SavedGame> {
        let variant = |game: &SavedGame| game.session.settings().variant();
        let finished = self.save.find(self.on_show.origin.practised()?);
        finished.filter(|game| variant(game) == variant(&self.on_show))
    }

    /// During practice, the score of the finished game stays on show.
    fn set_up(&self) -> SetUp {
        self.practised_game().unwrap_or(&self.on_show).set_up()
    }

    /// The game on show and those that it leads to, which this tab does not let go.
    fn within_reach(&self) -> Vec<SavedGame> {
        let games = self.save.games.iter();
        games
            .filter(|game| self.on_show.leads_to(game))
            .cloned()
            .collect()
    }

    fn note_tabs_game(&self) {
        self.store
            .set_tabs_game(self.on_show.id, self.within_reach());
    }

    fn can_bring_back(&self, game: &SavedGame) -> bool {
        game.id != self.on_show.id && game.is_under_way()
    }
}
