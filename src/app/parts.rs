//! What a first game between friends does not need. The build puts whatever only a part's entry
//! point reaches into a later file, so the rest of the app knows a part by its trait alone.

use super::Session;
use super::modes::ReviewMode;
use crate::analysis::Advice;
use crate::rules::Board;
use crate::text::Message;

/// A part of the page that arrives after the board is playable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// It comes unasked: the coach's side of the page, and the invitation.
    Extras,
}

/// The coach's side of the page.
pub(super) trait Coach {
    fn clue(&self, advice: &Advice) -> Message;

    fn hint(&self, advice: &Advice, board: Board) -> Message;

    fn review(&self, session: &Session) -> Box<dyn ReviewMode>;
}
