//! A hint, in a game or a puzzle. The first press gives a clue, and the second the move.

use super::prompt::Shown;
use crate::app::context::{Context, Help};
use crate::i18n::{Listed, Mark, Message};
use crate::rules::{Cell, Position};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Depth {
    #[default]
    Unasked,
    Clue,
    Move,
}

#[derive(Default)]
pub struct Hint {
    depth: Depth,
    help: Option<Help>,
}

impl Hint {
    pub fn press(&mut self, position: &Position, context: &mut Context) {
        // After a failure, the clue is still to be seen.
        let has_failed = self.help.is_none() && context.jobs.trouble().is_some();
        self.depth = match self.depth == Depth::Unasked || has_failed {
            true => Depth::Clue,
            false => Depth::Move,
        };
        context.retry();
        self.announce(position, context);
    }

    /// Help may come before it is asked for.
    pub fn take(&mut self, help: Help, position: &Position, context: &mut Context) {
        self.help = Some(help);
        self.announce(position, context);
    }

    /// The next press begins with the clue again.
    pub fn hide(&mut self) {
        self.depth = Depth::Unasked;
    }

    pub fn is_awaited(&self) -> bool {
        self.depth != Depth::Unasked && self.help.is_none()
    }

    /// Whether the player has been told anything of the move.
    pub fn is_given(&self) -> bool {
        self.depth != Depth::Unasked && self.help.as_ref().is_some_and(|it| !it.line.is_empty())
    }

    pub fn shown(&self) -> Option<Shown> {
        Some(match (self.depth, &self.help) {
            (Depth::Unasked, _) => return None,
            (_, None) => Shown::Help(Message::CoachThinking),
            (Depth::Clue, Some(help)) if self.is_given() => {
                Shown::Clue(help.clue.clone().then(Message::PressHintAgain))
            }
            (_, Some(help)) => Shown::Hint(help.answer.clone()),
        })
    }

    /// The lit cells, and the suggested moves.
    pub fn cells(&self) -> (&[Cell], &[Cell]) {
        match (self.depth, &self.help) {
            (Depth::Clue, Some(help)) => (&help.lit, &[]),
            // A line of play has its own numbers.
            (Depth::Move, Some(help)) if help.line.len() > 1 => (&[], &help.line),
            (Depth::Move, Some(help)) => (&help.lit, &help.line),
            _ => Default::default(),
        }
    }

    fn announce(&self, position: &Position, context: &mut Context) {
        if let Some(Shown::Clue(hint) | Shown::Hint(hint)) = self.shown() {
            context.say(hint);
        }
        if let (lit @ [_, ..], []) = self.cells() {
            let name = |&cell| match position.mark(cell).map(Mark) {
                Some(mark) => Message::CellRead {
                    cell,
                    content: Message::HoldsMark { mark }.into(),
                },
                None => Message::LitCell { cell },
            };
            context.say(Message::Lit {
                cells: Listed(lit.iter().map(name).collect()),
            });
        }
    }
}
