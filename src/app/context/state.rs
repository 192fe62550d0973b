use super::jobs::Jobs;
use super::notice::Notice;
use super::screen::{Navigation, Screen, Sheet, StoreTask};
use super::stopwatch::Stopwatch;
use super::sync::SyncState;
use super::unbeatable::Unbeatable;
use crate::analysis::Review;
use crate::app::effect::{Effect, Sound};
use crate::app::event::Event;
use crate::app::route::Route;
use crate::app::view::Restoring;
use crate::error::Error;
use crate::i18n::Message;
use crate::record::{GameId, NodeId};
use crate::rules::Cell;
use crate::store::{
    Area, Key, LevelRecord, Place, Preferences, ScoredResult, Star, Store, StoreError, StoredGame,
};

pub struct Context {
    pub store: Store,
    pub preferences: Preferences,
    /// The game on the board. Whoever changes it calls [`Self::changed`] or [`Self::store_game`].
    pub place: Place,
    /// How far that game had come when it was last stored.
    pub(super) stored_at: (NodeId, bool),
    pub(super) sync: SyncState,
    /// The unfinished game that "Bring back last game" leads to.
    pub last_game: Option<GameId>,
    /// They are counted with the score, as a count of many results would hold up My games.
    pub level_records: Vec<LevelRecord>,
    /// The newest results against the computer in the kind of game on the board.
    pub recent_results: Vec<ScoredResult>,
    pub stars: Vec<Star>,
    pub jobs: Jobs,
    pub stopwatch: Stopwatch,
    pub unbeatable: Unbeatable,
    /// The coach's work on the game that was reviewed last.
    pub review: Option<Review>,
    /// Whether the site was built for live play.
    pub has_relay: bool,
    pub notice: Option<Notice>,
    pub restoring: Option<Restoring>,
    /// The text of an SGF file that the player has been asked about.
    pub doubtful_record: Option<String>,
    /// The games of a file that has several, until their sheet opens.
    pub games_of_file: Vec<Result<StoredGame, Error>>,
    /// A change of the game that play has yet to follow.
    pub change: Option<Change>,
    // These are gathered during an update.
    pub effects: Vec<Effect>,
    pub events: Vec<Event>,
    pub navigation: Vec<Navigation>,
    pub tasks: Vec<StoreTask>,
}

/// Where the board or the seats were changed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Change {
    Here,
    InOtherTab,
}

impl Context {
    pub fn new(place: Option<(Place, Area)>, store: Store, has_relay: bool) -> Self {
        let mut context = Self {
            preferences: store.preferences(),
            store,
            place: Place::default(),
            stored_at: Default::default(),
            sync: SyncState::default(),
            last_game: None,
            level_records: Vec::new(),
            recent_results: Vec::new(),
            stars: Vec::new(),
            jobs: Jobs::default(),
            stopwatch: Stopwatch::default(),
            unbeatable: Unbeatable::default(),
            review: None,
            has_relay,
            notice: None,
            restoring: None,
            doubtful_record: None,
            games_of_file: Vec::new(),
            change: None,
            effects: Vec::new(),
            events: Vec::new(),
            navigation: Vec::new(),
            tasks: Vec::new(),
        };
        context.take_place(place);
        context
    }

    /// The cell that one more touch would play.
    pub fn preview(&self) -> Option<Cell> {
        match self.notice {
            Some(Notice::Preview(cell, _)) => Some(cell),
            _ => None,
        }
    }

    pub fn prefer(&mut self, key: Key, value: &dyn std::fmt::Display) {
        self.store.prefer(key, value);
        self.preferences = self.store.preferences();
    }

    /// What is wrong with saving, for as long as it is.
    pub fn warning(&self) -> Option<Message> {
        self.store.trouble().map(|error| match error {
            StoreError::Full => Message::StorageFull,
            StoreError::Unavailable => Message::CannotSave,
        })
    }

    pub fn retry(&mut self) {
        self.notice = None;
        self.jobs.retry();
    }

    pub fn open(&mut self, route: Route) {
        self.effects.push(Effect::Open(route));
    }

    pub fn open_screen(&mut self, screen: impl Screen + 'static) {
        self.navigation.push(Navigation::Screen(Box::new(screen)));
    }

    pub fn close_screen(&mut self) {
        self.navigation.push(Navigation::CloseScreen);
        self.notice = None;
    }

    pub fn open_sheet(&mut self, route: Route, sheet: impl Sheet + 'static) {
        self.navigation
            .push(Navigation::Sheet(route, Some(Box::new(sheet))));
    }

    pub fn close_sheet(&mut self) {
        self.navigation.push(Navigation::CloseSheet);
    }

    pub fn say(&mut self, message: impl Into<Message>) {
        self.effects.push(Effect::Announce(message.into()));
    }

    pub fn sound(&mut self, sound: Sound) {
        if !self.preferences.is_muted {
            self.effects.push(Effect::Sound(sound));
        }
    }

    pub fn show(&mut self, notice: Notice) {
        self.say(notice.message());
        self.notice = Some(notice);
    }

    /// Says a message, and shows it as a notice.
    pub fn tell(&mut self, message: impl Into<Message>) {
        self.show(Notice::Plain(message.into()));
    }
}
