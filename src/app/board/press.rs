//! Presses that play nothing, on any screen: the rest of a double click, a finger's first touch,
//! and a cell that the rules refuse.

use crate::app::context::{Context, Notice};
use crate::app::effect::{Effect, Sound};
use crate::app::event::Press;
use crate::error::Error;
use crate::game::news;
use crate::i18n::Message;
use crate::rules::{Cell, Consequence, Position};

impl Press {
    /// A repeat plays only if its first half came too early or previewed. It is never told off.
    pub(crate) fn is_spare(self, position: &Position) -> bool {
        let (cell, last) = (position.aim(self.cell), position.moves().last());
        let has_just_played = last.is_some_and(|&last| position.aim(last) == cell);
        self.is_repeat && (!position.is_legal(cell) || has_just_played && !self.is_imprecise)
    }

    /// Shows what a second touch would play, and returns whether this is a first.
    pub(in crate::app) fn previews(self, position: &Position, context: &mut Context) -> bool {
        let cell = position.aim(self.cell);
        let is_first =
            self.is_imprecise && position.is_legal(cell) && context.preview() != Some(cell);
        if is_first {
            let sequel = match position.consequence(cell) {
                Some(Consequence::Sends {
                    to, is_last: false, ..
                }) => Some(Message::WouldSend { board: to }),
                _ => None,
            };
            context.show(Notice::Preview(cell, sequel));
        }
        is_first
    }
}

pub fn refuse(cell: Cell, error: Error, position: &Position, context: &mut Context) {
    if let Some(reason) = news::refusal(&error) {
        context.notice = Some(match position.is_foul(cell) {
            true => Notice::Refusal(reason, position.cells_behind_restriction(cell)),
            false => Notice::Plain(reason),
        });
        context.effects.push(Effect::Nudge(cell));
    }
    context.sound(Sound::Refusal);
    context.say(Message::Refused { error });
}
