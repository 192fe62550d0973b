//! The help with one move of a puzzle: a clue, the move, or the whole solution.

use crate::analysis::Key;
use crate::app::context::Context;
use crate::i18n::{Listed, Message, PuzzleMessage};
use crate::rules::{Cell, Position};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Help {
    #[default]
    None,
    Clue,
    Move,
    Solution,
}

#[derive(Default)]
pub struct Hints {
    pub wanted: Help,
    found: Found,
}

#[derive(Default)]
enum Found {
    #[default]
    Awaited,
    Nothing,
    /// Its clue is of marks.
    Marks(Key),
    /// Where no marks tell the idea, the clue is the move's row.
    Row(Key),
}

impl Hints {
    pub fn is_awaited(&self) -> bool {
        matches!(self.found, Found::Awaited)
    }

    pub fn ask(&mut self, is_solution: bool) {
        self.wanted = match self.wanted {
            _ if is_solution => Help::Solution,
            Help::None => Help::Clue,
            _ => Help::Move,
        };
    }

    /// Its line is not empty.
    pub fn take(&mut self, key: Option<Key>, position: &Position) {
        self.found = match key {
            None => Found::Nothing,
            Some(key) if !key.clue.is_empty() => Found::Marks(key),
            Some(Key { line, .. }) => {
                let row = position
                    .settings()
                    .board()
                    .ray(Cell::new(0, line[0].row()), (1, 0));
                let clue = row.collect();
                Found::Row(Key { line, clue })
            }
        };
    }

    /// Once it has been both asked for and found.
    pub fn given(&self) -> Option<&Key> {
        match &self.found {
            Found::Marks(key) | Found::Row(key) if self.wanted != Help::None => Some(key),
            _ => None,
        }
    }

    /// The lit cells, and the suggested move.
    pub fn shown(&self) -> (&[Cell], Vec<Cell>) {
        match (self.given(), self.wanted) {
            (Some(key), Help::Clue) => (&key.clue, Vec::new()),
            (Some(key), Help::Move) => (&key.clue, vec![key.line[0]]),
            _ => Default::default(),
        }
    }

    pub fn message(&self) -> Option<Message> {
        let clue = |clue: PuzzleMessage| Message::from(clue).then(Message::PressHintAgain);
        Some(match (&self.found, self.wanted) {
            (_, Help::None) => return None,
            (Found::Awaited, _) => Message::CoachThinking,
            (Found::Nothing, _) => PuzzleMessage::NoSolutionFound.into(),
            (Found::Marks(_), Help::Clue) => clue(PuzzleMessage::LookAtMarks),
            (Found::Row(key), Help::Clue) => clue(PuzzleMessage::LookAtRow {
                number: usize::from(key.line[0].row()) + 1,
            }),
            (Found::Marks(key) | Found::Row(key), _) => {
                PuzzleMessage::PlayHere { cell: key.line[0] }.into()
            }
        })
    }

    pub fn announce(&self, context: &mut Context) {
        let lit = match (&self.found, self.wanted) {
            (Found::Marks(key), Help::Clue) => {
                let cells = key.clue.iter().map(|&cell| Message::LitCell { cell });
                let cells = Listed(cells.collect());
                Some(Message::Lit { cells })
            }
            _ => None,
        };
        if let Some(message) = self.message() {
            context.say(message.then(lit));
        }
    }
}
