use std::pin::Pin;

use super::jobs::Job;
use super::state::Context;
use crate::analysis::{Answer, SearchRequest};
use crate::app::event::{Event, ReadOut};
use crate::app::route::Route;
use crate::app::view::{SheetView, View};
use crate::i18n::Message;
use crate::record::GameRecord;
use crate::rules::Cell;

/// Play, a review, a study, the game tree or a puzzle. It ignores an event that means nothing to it.
pub trait Screen {
    /// The way back to it. Play lies under all the others, and has none.
    fn route(&self) -> Option<Route> {
        None
    }

    fn update(&mut self, event: Event, context: &mut Context);

    /// Obeys typed text if it is a command of this screen alone, and returns whether it was.
    fn take_command(&mut self, _: &str, _: &mut Context) -> bool {
        false
    }

    /// A read-out that needs more than the board on show.
    fn reading(&self, _: ReadOut, _: &Context) -> Option<Message> {
        None
    }

    /// Play is told this after each event, even while it is covered.
    fn follow(&mut self, _: &mut Context) {}

    /// What it wants of the worker now. Any other search is dropped.
    fn job(&self, context: &Context) -> Option<Job>;

    /// The search is the one that [`Self::job`] gave, and the answer fits it.
    fn take_answer(&mut self, search: &SearchRequest, answer: Answer, context: &mut Context);

    /// Takes what that search has found so far.
    fn take_report(&mut self, _: Answer) {}

    /// Takes a hint that it has asked for, in place of its answer.
    fn take_help(&mut self, _: Help, _: &mut Context) {}

    fn view(&self, context: &Context) -> View;

    /// Whether the mover's clock runs. `is_seen` if neither the tab is hidden nor play covered.
    fn runs_clock(&self, _is_seen: bool, _: &Context) -> bool {
        false
    }

    /// Whether it is play in a live room.
    fn is_live(&self) -> bool {
        false
    }

    /// The game that it has for a file, if that is not the one on the board.
    fn record(&self) -> Option<&GameRecord> {
        None
    }
}

/// A hint that the worker has found, in words.
pub struct Help {
    pub clue: Message,
    /// The cells that the clue speaks of.
    pub lit: Vec<Cell>,
    pub answer: Message,
    /// The move, and any play that the answer shows after it. It is empty if none was found.
    pub line: Vec<Cell>,
}

/// A dialog over the screen that has state of its own.
pub trait Sheet {
    fn update(&mut self, event: Event, context: &mut Context);

    /// Its job comes before the screen's.
    fn job(&self) -> Option<Job> {
        None
    }

    /// Takes the answer to that job, or the reason why none will come.
    fn take_answer(&mut self, _: Result<Answer, Message>, _: &mut Context) {}

    fn view(&self, context: &Context) -> Option<SheetView>;
}

/// A change to what lies on top.
pub enum Navigation {
    /// It takes the place of play, under any other screens.
    Play(Box<dyn Screen>),
    Screen(Box<dyn Screen>),
    Sheet(Route, Option<Box<dyn Sheet>>),
    CloseSheet,
    CloseScreen,
}

/// Work that waits for the store. The page runs it, and hands its reply to `App::resume`.
pub type StoreTask = Pin<Box<dyn Future<Output = Reply>>>;

/// What is left to do when a [`StoreTask`] has ended.
pub struct Reply(pub(in crate::app) Box<dyn FnOnce(&mut Context)>);

pub fn task<T: 'static>(
    work: impl Future<Output = T> + 'static,
    then: impl FnOnce(T, &mut Context) + 'static,
) -> StoreTask {
    Box::pin(async {
        let found = work.await;
        Reply(Box::new(|context| then(found, context)))
    })
}

/// A task that has nothing to wait for.
pub fn ready(then: impl FnOnce(&mut Context) + 'static) -> StoreTask {
    Box::pin(std::future::ready(Reply(Box::new(then))))
}
