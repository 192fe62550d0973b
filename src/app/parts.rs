//! What a first game between friends does not need. The build puts whatever only a part's entry
//! point reaches into a later file, so the rest of the app knows a part by its trait alone.

use super::context::Context;
use super::jobs::Job;
use super::modes::{Mode, Modes, ReviewMode};
use super::{Event, MyGamesEvent, PuzzleView, ReadOut, Session, Sheet, View};
use crate::analysis::{Advice, Answer};
use crate::i18n::Message;
use crate::rules::Board;

/// A part of the page that arrives after the board is playable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// It comes unasked, after the engine.
    Extras,
    /// Only a live game loads it.
    Live,
    /// Only opening the puzzles loads it. It needs the extras.
    Puzzles,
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

/// Puzzles. An open one covers the mode that a tab is in, which is left as it was.
pub(super) trait Puzzles: Mode {
    fn is_open(&self) -> bool;

    /// Returns the event, unless the puzzles have dealt with it.
    fn take(&mut self, event: Event, beneath: &dyn Mode, context: &mut Context) -> Option<Event>;

    fn close(&mut self, context: &mut Context);

    /// For an open one: what was just said of the game beneath would be taken for the puzzle's.
    fn hush(&self, _: &mut Context) {}

    /// For an open one, in place of what belongs to the game.
    fn amend(&self, view: &mut View);

    /// What the making of a set wants of the worker, in whatever mode.
    fn authoring_job(&self) -> Option<Job> {
        None
    }

    /// The answer to that, or why none will come.
    fn take_authoring_answer(&mut self, _: Result<Answer, Message>, _: &mut Context) {}

    fn view(&self) -> Option<PuzzleView> {
        None
    }

    fn sheet(&self, _: &Context) -> Option<Sheet> {
        None
    }
}
