//! Part of a finished game, tried again against the computer.

use super::mode::{Offer, Prompt, Shown};
use super::turn::Turn;
use crate::app::context::{Context, Notice};
use crate::i18n::Message;

pub fn prompt(turn: &Turn, context: &Context) -> Prompt {
    let can_go_back = context.games.practised_game().is_some();
    if can_go_back && context.session().can_take_draw() && turn.hint_shown(context).is_none() {
        return Shown::Nothing.with(&[Offer::TakeDraw, Offer::BackToReview]);
    }
    turn.hint_or_draw(context).unwrap_or_else(|| {
        let help = turn
            .activity(context)
            .or_else(|| context.session().warning());
        let help = help.unwrap_or(Message::PracticeUnscored);
        Shown::Help(help).with(match context.notice {
            Some(Notice::LinkCopied { .. }) => &[Offer::CopyLink],
            None if can_go_back => &[Offer::BackToReview],
            _ => &[],
        })
    })
}
