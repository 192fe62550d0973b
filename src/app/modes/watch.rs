//! An unfinished game between computers, which can be paused.

use super::mode::{Offer, Prompt, Shown};
use super::turn::Turn;
use crate::app::context::Context;
use crate::i18n::Message;

pub fn prompt(turn: &Turn, context: &Context) -> Prompt {
    let hint = turn.hint_shown(context);
    if context.session().can_take_draw() {
        let shown = hint.unwrap_or(Shown::Nothing);
        return shown.with(&[Offer::TakeDraw, Offer::TogglePause]);
    }
    let help = match turn {
        Turn::Computer { .. } => Message::ComputerThinking,
        _ => Message::Paused,
    };
    hint.unwrap_or(help.into()).with(&[Offer::TogglePause])
}
