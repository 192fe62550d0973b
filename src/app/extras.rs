//! The entry point of the app's extras.

use super::context::Context;
use super::modes::{Mode, ReviewMode, Reviewing};
use super::parts::Extras;
use super::{Event, ReadOut, Session, typed, view};
use crate::analysis::Advice;
use crate::rules::Board;
use crate::text::{Finding, Message};

pub(super) struct Arrived;

impl Extras for Arrived {
    fn clue(&self, advice: &Advice) -> Message {
        Finding::clue(advice).into()
    }

    fn hint(&self, advice: &Advice, board: Board) -> Message {
        Finding::hint(advice, board).into()
    }

    fn review(&self, session: &Session) -> Box<dyn ReviewMode> {
        Box::new(Reviewing::new(session))
    }

    fn typed_event(&self, text: &str, session: &Session) -> Result<Event, Message> {
        typed::event(text, session)
    }

    fn read_out(&self, part: ReadOut, mode: &dyn Mode, context: &Context) -> Vec<Message> {
        view::read_out(part, mode, context)
    }
}
