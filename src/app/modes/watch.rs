//! An unfinished game between computers, which can be paused.

use super::mode::{Offer, Prompt, Shown};
use super::turn::{Playing, Turn};
use crate::app::context::Context;
use crate::text::Message;

pub struct Watch(pub Turn);

impl Playing for Watch {
    fn turn(&self) -> &Turn {
        &self.0
    }

    fn turn_mut(&mut self) -> &mut Turn {
        &mut self.0
    }

    fn prompt(&self, context: &Context) -> Prompt {
        let hint = self.0.hint_shown();
        if context.session().can_take_draw() {
            let shown = hint.unwrap_or(Shown::Nothing);
            return shown.with(&[Offer::TakeDraw, Offer::TogglePause]);
        }
        let help = match self.0 {
            Turn::Computer { .. } => Message::ComputerThinking,
            _ => Message::Paused,
        };
        hint.unwrap_or(help.into()).with(&[Offer::TogglePause])
    }
}
