//! The entry point of the coach's side of the page.

use super::Session;
use super::modes::{ReviewMode, Reviewing};
use super::parts::Coach;
use crate::analysis::Advice;
use crate::rules::Board;
use crate::text::{Finding, Message};

pub(super) struct PageCoach;

impl Coach for PageCoach {
    fn clue(&self, advice: &Advice) -> Message {
        Finding::clue(advice).into()
    }

    fn hint(&self, advice: &Advice, board: Board) -> Message {
        Finding::hint(advice, board).into()
    }

    fn review(&self, session: &Session) -> Box<dyn ReviewMode> {
        Box::new(Reviewing::new(session))
    }
}
