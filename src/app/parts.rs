//! What a first game between friends does not need. The build puts whatever only a part's entry
//! point reaches into a later file, so the rest of the app knows a part by its trait alone.

use super::context::Context;
use super::modes::{Mode, Modes, ReviewMode};
use super::{Event, MyGamesEvent, ReadOut, Session, View};
use crate::analysis::Advice;
use crate::rules::Board;
use crate::text::Message;

/// A part of the page that arrives after the board is playable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// It comes unasked, after the engine.
    Extras,
    /// Only a live game loads it.
    Live,
}

/// The coach's words, the review, typed moves, reading the board out, pasted text and My games.
pub(super) trait Extras {
    fn clue(&self, advice: &Advice) -> Message;

    fn hint(&self, advice: &Advice, board: Board) -> Message;

    fn review(&self, session: &Session) -> Box<dyn ReviewMode>;

    /// What typed text asks for, or else what to say to it.
    fn typed_event(&self, text: &str, mode: &dyn Mode, context: &Context)
    -> Result<Event, Message>;

    fn read_out(&self, part: ReadOut, mode: &dyn Mode, context: &Context) -> Vec<Message>;

    fn paste(&self, text: &str, context: &mut Context);

    fn my_games(&self, event: MyGamesEvent, modes: &mut Modes, context: &mut Context);
}

/// Live play. It lies over the mode that a tab is in, as a live game is also hinted at and reviewed.
pub(super) trait LivePlay {
    /// Returns the event, unless live play has dealt with it.
    fn take(&mut self, event: Event, modes: &mut Modes, context: &mut Context) -> Option<Event>;

    /// Before and after each event, brings the room and the game on show into step.
    fn follow(&mut self, context: &mut Context);

    fn amend(&self, view: &mut View, context: &Context);
}
