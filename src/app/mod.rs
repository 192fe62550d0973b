//! All that the page does around a game, free of browser types: seats, score, links and saving.
//!
//! The page sends an [`Event`] to [`App::update`], carries out the effects, and draws [`App::view`].

mod choices;
mod coach_view;
mod coaching;
mod computer;
mod event;
mod games;
mod known_values;
mod practice;
mod read_out;
mod replies;
mod request;
mod reviewing;
mod save;
mod saved_game;
mod score;
mod session;
mod speech;
mod turns;
mod view;

use std::{cell, mem};

use crate::game::fresh_seed;
use crate::rules::{Cell, Player, Settings};
pub use coach_view::{Bar, CellNote, MoveView, ReviewView};
use coaching::Coaching;
pub use event::{Choice, Effect, Event, Press, Step};
pub use read_out::ReadOut;
pub use request::{Request, answer};
pub use save::{Area, Storage, StorageError};
use save::{Save, SaveStore};
use saved_game::SavedGame;
pub use saved_game::Starter;
pub use session::Session;
pub use view::{CellView, Offer, PlayerView, View};

/// The tab in which a move was made replies to it. Another does so only if that one has gone.
const FOLLOWER_DELAY_MS: i32 = 4000;

/// Everything that one tab shows and remembers.
pub struct App {
    /// The game on the board.
    record: SavedGame,
    save: Save,
    save_store: SaveStore,
    is_unsaved: bool,
    /// The newest request to the worker. A reply to any other is stale.
    request_number: u32,
    /// How many searches for this move have brought no reply.
    failed_searches: usize,
    coaching: Coaching,
    /// Kept, or every drawing would repeat these proofs.
    holds_on_empty_board: cell::Cell<Option<(Settings, [bool; 2])>>,
    /// The games just left by "Bring back last game", so that pressing on reaches older ones.
    passed_over: Vec<u32>,
    /// The cell that one more touch would play.
    preview: Option<Cell>,
    /// Shown until the next change.
    notice: Option<String>,
    /// Gathered during an update.
    effects: Vec<Effect>,
}

impl App {
    /// Opens this tab's saved game, or else the newest, or else an empty one.
    pub fn open(storage: Box<dyn Storage>) -> (Self, Vec<Effect>) {
        let mut save_store = SaveStore::new(storage);
        let save = save_store.read_if_changed().unwrap_or_default();
        let own = save_store.tabs_game().and_then(|id| save.find(id));
        let newest = save.newest_first().next().cloned();
        let first_visit = || SavedGame::new(Session::default(), Starter::Always(Player::A));
        let mut record = own.cloned().or(newest).unwrap_or_else(first_visit);
        // Two tabs that open on an empty board go on to play two games.
        let is_new = own.is_none() && record.session.is_blank();
        if is_new {
            record.id = fresh_seed();
        }
        save_store.set_tabs_game(record.id);
        let mut app = Self {
            record,
            save,
            save_store,
            is_unsaved: false,
            request_number: 0,
            failed_searches: 0,
            coaching: Coaching::default(),
            holds_on_empty_board: Default::default(),
            passed_over: Vec::new(),
            preview: None,
            notice: None,
            effects: Vec::new(),
        };
        if is_new {
            app.store();
        }
        app.ask_computer(0);
        let effects = app.finish_update(None);
        (app, effects)
    }

    /// Applies an event, saves, and returns what the page must do besides drawing.
    pub fn update(&mut self, event: Event) -> Vec<Effect> {
        let warning = self.save_store.warning();
        self.catch_up();
        match event {
            Event::Press(press) => self.press(press),
            Event::Reply { number, .. } | Event::SearchFailed(number) if !self.awaits(number) => {}
            Event::Reply { text, .. } if self.is_thinking() => self.computer_replied(&text),
            Event::Reply { text, .. } => self.coach_replied(&text),
            Event::SearchFailed(_) if self.is_thinking() => self.search_failed(),
            Event::SearchFailed(_) => self.coach_failed(),
            Event::Type(text) => self.enter(&text),
            Event::Read(wanted) => self.read_out(wanted),
            Event::Refresh => {}
            Event::Hint => self.hint(),
            Event::ToggleReview => self.toggle_review(),
            Event::Step(step) => self.step(step),
            Event::Practise => self.practise(),
            Event::BackToReview => self.back_to_review(),
            Event::Retry => self.retry(),
            Event::TogglePause => self.toggle_pause(),
            Event::Undo => self.undo(),
            Event::Redo => self.redo(),
            Event::TakeDraw => self.take_draw(),
            Event::Restart => self.restart(),
            Event::Choose(choice) => self.choose(choice),
            Event::ResetScore => self.reset_score(),
            Event::BringBack => self.bring_back(),
            Event::OpenLink(link) => self.open_link(&link),
            Event::Paste(text) => self.paste(&text),
            Event::ReturnToLink => self.return_to_link(),
            Event::LinkCopied => self.say_and_show(speech::LINK_COPIED.into()),
        }
        self.finish_update(warning)
    }

    /// Whether the reply to the request with this number is still wanted.
    pub fn awaits(&self, number: u32) -> bool {
        number == self.request_number && (self.is_thinking() || self.coaching.is_asking())
    }

    /// The settings of the game on the board.
    pub fn settings(&self) -> Settings {
        self.record.session.settings()
    }

    /// The game on the board, as the part of an address after the `#`.
    pub fn link(&self) -> String {
        self.record.session.link().to_string()
    }

    /// Takes in what other tabs have saved. A game that is open in two tabs is one game.
    fn catch_up(&mut self) {
        let Some(stored) = self.save_store.read_if_changed() else {
            return;
        };
        let known = mem::replace(&mut self.save, stored);
        self.is_unsaved |= self.save.merge(&known);
        let Some(latest) = self.save.find(self.record.id).cloned() else {
            return self.save.recall(&self.record);
        };
        if mem::replace(&mut self.record, latest).session != self.record.session {
            self.show_change(speech::OTHER_TAB, FOLLOWER_DELAY_MS);
        }
    }

    fn finish_update(&mut self, earlier_warning: Option<&str>) -> Vec<Effect> {
        self.ask_coach();
        if mem::take(&mut self.is_unsaved) {
            self.save_store.write(&self.save);
        }
        if let Some(warning) = self
            .save_store
            .warning()
            .filter(|&w| Some(w) != earlier_warning)
        {
            self.say(warning);
        }
        mem::take(&mut self.effects)
    }

    /// Follows every change of board or seats.
    fn changed(&mut self, news: &str) {
        self.store();
        self.show_change(news, 0);
    }

    fn store(&mut self) {
        self.save.store(&mut self.record);
        self.save_store.set_tabs_game(self.record.id);
        self.is_unsaved = true;
    }

    fn show_change(&mut self, news: &str, delay_ms: i32) {
        (self.notice, self.preview) = (None, None);
        self.say(&speech::with_status(news, &self.record.session));
        if self.record.session.can_take_draw() {
            self.say(speech::DEAD);
        }
        self.coaching.follow(&self.record.session);
        self.ask_computer(delay_ms);
    }

    fn say(&mut self, text: &str) {
        self.effects.push(Effect::Announce(text.into()));
    }

    fn say_and_show(&mut self, text: String) {
        self.say(&text);
        self.notice = Some(text);
    }
}
