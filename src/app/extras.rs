//! The entry point of the app's extras.

use super::actions::{import, my_games};
use super::context::Context;
use super::modes::{Mode, Modes, ReviewMode, Reviewing};
use super::parts::Extras;
use super::{Event, MyGamesEvent, ReadOut, Session, typed, view};
use crate::analysis::Advice;
use crate::i18n::{Finding, Message};
use crate::rules::Board;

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

    fn typed_event(
        &self,
        text: &str,
        mode: &dyn Mode,
        context: &Context,
    ) -> Result<Event, Message> {
        typed::event(text, &mode.scene(context), &context.games.on_show)
    }

    fn read_out(&self, part: ReadOut, mode: &dyn Mode, context: &Context) -> Vec<Message> {
        view::read_out(part, mode, context)
    }

    fn paste(&self, text: &str, context: &mut Context) {
        import::paste(text, context);
    }

    fn my_games(&self, event: MyGamesEvent, modes: &mut Modes, context: &mut Context) {
        my_games::handle(event, modes, context);
    }
}
