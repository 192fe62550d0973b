use std::mem;

use super::mode::{Mode, ReviewMode};
use super::puzzle::AwaitingPuzzles;
use super::turn::{Playing, Turn};
use super::{by_link, live, play, practice, watch};
use crate::app::Event;
use crate::app::context::{Change, Context};
use crate::app::parts::Puzzles;
use crate::i18n::Message;

/// The mode that a tab is in, and the ways from one to another.
pub struct Modes {
    current: Current,
    /// Kept, to go on from where it was.
    closed_review: Option<Box<dyn ReviewMode>>,
    pub(in crate::app) puzzles: Box<dyn Puzzles>,
}

enum Current {
    /// It follows from the game on show, and is made afresh at each change.
    OfGame(Playing),
    Review(Box<dyn ReviewMode>),
}

impl Current {
    fn mode(&self) -> &dyn Mode {
        match self {
            Self::OfGame(mode) => mode,
            Self::Review(review) => &**review,
        }
    }
}

impl Modes {
    pub fn new(context: &Context) -> Self {
        Self {
            current: of_game(Change::Here, context),
            closed_review: None,
            puzzles: Box::new(AwaitingPuzzles::default()),
        }
    }

    pub fn active(&self) -> &dyn Mode {
        match self.puzzles.is_open() {
            true => &*self.puzzles,
            false => self.of_game(),
        }
    }

    /// Even while a puzzle covers it.
    pub fn of_game(&self) -> &dyn Mode {
        self.current.mode()
    }

    /// Returns the event, unless they have dealt with it.
    pub fn offer_to_puzzles(&mut self, event: Event, context: &mut Context) -> Option<Event> {
        self.puzzles.take(event, self.current.mode(), context)
    }

    pub fn active_mut(&mut self) -> &mut dyn Mode {
        match &mut self.current {
            _ if self.puzzles.is_open() => &mut *self.puzzles,
            Current::OfGame(mode) => mode,
            Current::Review(review) => &mut **review,
        }
    }

    /// After a change, nothing that was said of the position before it is left.
    pub fn follow(&mut self, context: &mut Context) {
        match (context.change.take(), &self.current) {
            (None, _) => {}
            (Some(_), Current::Review(review)) if review.is_of(context.session()) => {}
            (Some(change), _) => self.enter(of_game(change, context)),
        }
    }

    pub fn toggle_review(&mut self, context: &mut Context) {
        if let Current::Review(_) = self.current {
            self.enter(of_game(Change::Here, context));
            context.notice = None;
            context.say(Message::ReviewClosed);
        } else {
            self.open_review(true, context);
        }
    }

    /// A review that was open before is at its old step, unless it `goes_to_verdict`.
    pub fn open_review(&mut self, goes_to_verdict: bool, context: &mut Context) {
        if !context.games.on_show.can_be_reviewed() {
            return;
        }
        let Some(extras) = context.extras_for(Event::OpenReview) else {
            return;
        };
        let session = context.session();
        if !matches!(&self.current, Current::Review(review) if review.is_of(session)) {
            let earlier = self
                .closed_review
                .take()
                .filter(|review| review.is_of(session));
            self.enter(Current::Review(
                earlier.unwrap_or_else(|| extras.review(session)),
            ));
        }
        if let Current::Review(review) = &mut self.current {
            review.open(goes_to_verdict, context);
        }
    }

    fn enter(&mut self, next: Current) {
        if let Current::Review(review) = mem::replace(&mut self.current, next) {
            self.closed_review = Some(review);
        }
    }
}

fn of_game(change: Change, context: &Context) -> Current {
    let turn = Turn::new(change, &context.games.on_show);
    let prompt = if context.games.on_show.room().is_some() {
        live::prompt
    } else if context.games.on_show.remote.is_some() {
        by_link::prompt
    } else if context.session().can_pause() {
        watch::prompt
    } else if context.games.on_show.origin.practised().is_some() {
        practice::prompt
    } else {
        play::prompt
    };
    Current::OfGame(Playing { turn, prompt })
}
