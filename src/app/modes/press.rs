//! Presses that play nothing, in any mode: the rest of a double click, and a finger's first touch.

use crate::app::Press;
use crate::app::context::{Context, Notice};
use crate::i18n::Message;
use crate::rules::{Consequence, Position};

impl Press {
    /// A repeat plays only if its first half came too early or previewed. It is never told off.
    pub(super) fn is_spare(self, position: &Position) -> bool {
        let (cell, last) = (position.aim(self.cell), position.moves().last());
        let has_just_played = last.is_some_and(|&last| position.aim(last) == cell);
        self.is_repeat && (!position.is_legal(cell) || has_just_played && !self.is_imprecise)
    }

    /// Shows what a second touch would play, and returns whether this is a first.
    pub(super) fn previews(self, position: &Position, context: &mut Context) -> bool {
        let cell = position.aim(self.cell);
        let is_first =
            self.is_imprecise && position.is_legal(cell) && context.preview() != Some(cell);
        if is_first {
            let sequel = match position.consequence(cell) {
                Some(Consequence::Sends { to, .. }) => Some(Message::WouldSend { board: to }),
                _ => None,
            };
            context.say_and_show(Notice::Preview(cell, sequel));
        }
        is_first
    }
}
