use super::jobs::{Failure, Jobs};
use super::parts::Extras;
use super::save::{Games, Storage};
use super::session::{Session, news};
use super::unbeatable::Unbeatable;
use super::{Effect, Event, Offer, Part, Sound};
use crate::i18n::Message;
use crate::notation::Invitation;
use crate::rules::Cell;

/// What every mode and action works on.
pub(super) struct Context {
    pub games: Games,
    pub jobs: Jobs,
    pub unbeatable: Unbeatable,
    /// Whether the site was built for live play.
    pub has_relay: bool,
    /// Once they have arrived, which is before any answer of the worker's.
    pub extras: Option<&'static dyn Extras>,
    /// Shown until the next change.
    pub notice: Option<Notice>,
    /// A change that the modes have yet to follow.
    pub change: Option<Change>,
    /// The ids of a game that was deleted from the board, and of the new one in its place.
    pub stand_in: Option<(u32, u32)>,
    /// What a link has asked for, which the puzzles have yet to open.
    pub linked_puzzle: Option<String>,
    /// Gathered during an update.
    pub effects: Vec<Effect>,
}

/// Where the board or the seats were changed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Change {
    Here,
    InOtherTab,
}

/// The answer to something that the player just did.
pub(super) enum Notice {
    /// One more touch would play this cell, and this would follow.
    Preview(Cell, Option<Message>),
    LinkCopied {
        has_address: bool,
    },
    /// Why a friend's link was not taken, and the link.
    DoubtfulLink(Message, Box<(Session, Invitation)>),
    PartMissing(Failure),
    Plain(Message),
}

impl Notice {
    pub fn message(&self) -> Message {
        match self {
            Self::Preview(cell, sequel) => Message::TapAgain { cell: *cell }.then(sequel.clone()),
            Self::LinkCopied { has_address: true } => Message::LinkCopied,
            Self::LinkCopied { .. } => Message::LinkCopiedFromDisk,
            Self::PartMissing(Failure::OtherBuild) => Message::NewVersionNeeded,
            Self::PartMissing(_) => Message::PartMissing,
            Self::Plain(message) | Self::DoubtfulLink(message, _) => message.clone(),
        }
    }

    /// What takes the place of the mode's offers beside the message.
    pub fn offer(&self) -> Option<Offer> {
        match self {
            Self::PartMissing(Failure::OtherBuild) => Some(Offer::Reload),
            Self::DoubtfulLink(..) => Some(Offer::TakeLink),
            _ => None,
        }
    }

    pub fn names_a_cell(&self) -> bool {
        match self {
            Self::Plain(Message::LinkRefused { error }) => error.names_a_cell(),
            notice => matches!(notice, Self::Preview(..)),
        }
    }
}

impl Context {
    pub fn open(storage: Box<dyn Storage>) -> Self {
        Self {
            games: Games::open(storage),
            jobs: Jobs::default(),
            unbeatable: Unbeatable::default(),
            has_relay: false,
            extras: None,
            notice: None,
            change: None,
            stand_in: None,
            linked_puzzle: None,
            effects: Vec::new(),
        }
    }

    /// The game on the board.
    pub fn session(&self) -> &Session {
        &self.games.on_show.session
    }

    /// [`Self::changed`] must follow.
    pub fn session_mut(&mut self) -> &mut Session {
        &mut self.games.on_show.session
    }

    /// Follows every change of board or seats.
    pub fn changed(&mut self, news: Message) {
        self.games.store();
        self.show_change(news, Change::Here);
    }

    /// If they are still to come, the event is sent again when they have.
    pub fn extras_for(&mut self, event: Event) -> Option<&'static dyn Extras> {
        if self.extras.is_none() {
            self.effects.push(Effect::Load(Part::Extras, event));
        }
        self.extras
    }

    /// Has the modes follow a change that needs no news.
    pub fn note_change(&mut self) {
        (self.notice, self.change) = (None, Some(Change::Here));
    }

    /// Takes in what other tabs have saved.
    pub fn catch_up(&mut self) {
        if self.games.catch_up() {
            self.show_change(Message::ChangedInOtherTab, Change::InOtherTab);
        }
    }

    /// The cell that one more touch would play.
    pub fn preview(&self) -> Option<Cell> {
        match self.notice {
            Some(Notice::Preview(cell, _)) => Some(cell),
            _ => None,
        }
    }

    pub fn retry(&mut self) {
        self.notice = None;
        self.jobs.retry();
    }

    pub fn look_at_levels(&mut self) {
        self.unbeatable
            .look_at(self.games.on_show.session.position());
    }

    pub fn say(&mut self, message: Message) {
        self.effects.push(Effect::Announce(message));
    }

    pub fn sound(&mut self, sound: Sound) {
        if !self.games.profile.is_muted {
            self.effects.push(Effect::Sound(sound));
        }
    }

    pub fn say_and_show(&mut self, notice: Notice) {
        self.say(notice.message());
        self.notice = Some(notice);
    }

    fn show_change(&mut self, news: Message, change: Change) {
        (self.notice, self.change) = (None, Some(change));
        self.jobs.cancel();
        self.say(news::with_status(news, self.session()));
        if self.session().can_take_draw() {
            self.say(Message::NoLineLeft);
        }
    }
}
