use std::mem;

use super::contents::{Save, Stored};
use super::origin::Origin;
use super::preferences::Preferences;
use super::profile::{Item, Profile};
use super::saved_game::{SavedGame, Starter};
use super::score::{SetUp, Tally};
use super::store::{SaveStore, Storage, Warning};
use crate::app::session::Session;
use crate::game::unix_time;
use crate::i18n::Names;
use crate::rules::{Level, Player};

/// The game that this tab shows, and the save that it shares with other tabs. Whoever changes the
/// game calls [`Self::store`].
pub struct Games {
    pub on_show: SavedGame,
    pub save: Save,
    pub profile: Profile,
    /// It differs from the profile where storage has refused a change.
    stored_profile: Profile,
    pub(super) store: SaveStore,
    pub(super) is_unsaved: bool,
    /// Whether it has changed here. Tabs that only put games back would take each other's room.
    pub(super) may_make_room: bool,
    /// Removes one game, and returns whether it did. It arrives with the extras.
    pub(super) make_room: fn(&mut Self) -> bool,
    /// Those deleted during this visit, for the way back.
    pub(super) deleted: Vec<SavedGame>,
    /// The seats before a game for fewer players, for when the others come back during this visit.
    pub(super) earlier_seating: Option<Preferences>,
}

impl Games {
    /// With this tab's saved game, or else the newest, or else an empty one.
    pub fn open(storage: Box<dyn Storage>) -> Self {
        let mut store = SaveStore::new(storage);
        let mut save = store.read_if_changed().unwrap_or_default();
        // A tab that slept could not keep its games from being dropped.
        let mut copies = store.tabs_copies();
        copies.retain(|copy| copy.revision <= save.dropped);
        let is_unsaved = save.recall(store.newest_copies(copies, &save));
        let own = store.tabs_game().and_then(|id| save.find(id));
        let first_visit = || {
            SavedGame::new(
                Session::default(),
                Starter::Always(Player::A),
                Origin::default(),
            )
        };
        let found = own.or(save.newest_first().find(|game| !game.is_deleted));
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
            may_make_room: false,
            make_room: |_| false,
            deleted: Vec::new(),
            earlier_seating: None,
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
        let within_reach = self.within_reach().into_iter().map(|it| it.game).collect();
        let known = mem::replace(&mut self.save, stored);
        self.is_unsaved |= self.save.merge(&known);
        let copies = self.store.newest_copies(within_reach, &self.save);
        self.is_unsaved |= self.save.recall(copies);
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
        let (key, text) = self.profile.change(item);
        self.put_item(&key, &text);
        self.stored_profile = Profile::read(&self.store);
    }

    /// Stores a text beside the save, or warns that it cannot.
    pub(super) fn put_item(&mut self, key: &str, text: &str) {
        if !self.with_room(&|games| games.store.put(key, text)) {
            self.store.note_failure();
        }
    }

    /// Puts the game on show into the save.
    pub fn store(&mut self) {
        if !self.on_show.has_borrowed_settings {
            self.save.preferences = self.on_show.preferences();
        }
        let stored = self.save.find(self.on_show.id);
        if stored.map(SavedGame::progress) != Some(self.on_show.progress()) {
            self.on_show.date = Some(unix_time());
        }
        self.on_show.names = self.names();
        self.on_show.is_deleted = false;
        self.save.store(&mut self.on_show);
        self.note_tabs_game();
        (self.is_unsaved, self.may_make_room) = (true, true);
    }

    /// Writes the save, if it has changed.
    pub fn flush(&mut self) {
        let is_unsaved = mem::take(&mut self.is_unsaved);
        if mem::take(&mut self.may_make_room) {
            self.with_room(&|games| games.archive_surplus() & games.store.write(&games.save));
        } else if is_unsaved {
            self.store.write(&self.save);
        }
    }

    /// Repeats a write that fails, for as long as room can be made. Returns whether it succeeded.
    pub(super) fn with_room(&mut self, write: &dyn Fn(&mut Self) -> bool) -> bool {
        while !write(self) {
            if !(self.make_room)(self) {
                return false;
            }
        }
        true
    }

    pub fn can_save(&self) -> bool {
        self.store.is_writable()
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

    /// Of the players on show.
    pub fn names(&self) -> Names {
        // Live play knows the names in its game.
        if self.on_show.has_own_names || self.on_show.room().is_some() {
            return self.on_show.names.clone();
        }
        let mut names = self.profile.names(self.on_show.session.seats());
        names.swap(Player::A.index(), self.on_show.named_as(Player::A).index());
        names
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
    fn within_reach(&self) -> Vec<Stored> {
        let games = self.save.games.iter();
        games
            .filter(|stored| self.on_show.leads_to(&stored.game))
            .cloned()
            .collect()
    }

    fn note_tabs_game(&self) {
        self.store
            .set_tabs_game(self.on_show.id, self.within_reach());
    }
}
