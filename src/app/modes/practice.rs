//! Part of a finished game, tried again against the computer.

use super::mode::{Offer, Prompt, Shown};
use super::turn::{Playing, Turn};
use crate::app::context::{Context, Notice};
use crate::text::Message;

pub struct Practice(pub Turn);

impl Playing for Practice {
    fn turn(&self) -> &Turn {
        &self.0
    }

    fn turn_mut(&mut self) -> &mut Turn {
        &mut self.0
    }

    fn prompt(&self, context: &Context) -> Prompt {
        let can_go_back = context.games.practised_game().is_some();
        let help = || {
            Shown::from(
                self.0
                    .activity(context)
                    .unwrap_or(Message::PracticeUnscored),
            )
        };
        match (
            self.0.hint_shown(),
            context.session().can_take_draw(),
            &context.notice,
        ) {
            (Some(hint), true, _) => hint.with(&[Offer::TakeDraw]),
            (Some(hint), false, _) => hint.with(&[]),
            (None, true, _) if can_go_back => {
                Shown::Nothing.with(&[Offer::TakeDraw, Offer::BackToReview])
            }
            (None, true, _) => Shown::from(Message::NoLineLeft).with(&[Offer::TakeDraw]),
            (None, false, Some(Notice::LinkCopied)) => help().with(&[Offer::CopyLink]),
            (None, false, None) if can_go_back => help().with(&[Offer::BackToReview]),
            (None, false, _) => help().with(&[]),
        }
    }
}
