//! Undo, which returns to a person's turn, and Redo.

use super::state::{Halt, Session};
use crate::error::Error;
use crate::i18n::{AllOf, Message};

impl Session {
    /// Takes back an agreed draw, or else goes back to just before a person's last move. Between
    /// computers, takes back one mark and pauses. Returns the news, or why not.
    pub fn undo(&mut self) -> Result<Message, Message> {
        let turn = self.turn_to_undo_to().ok_or(Message::NothingToUndo)?;
        let removed = self.game.undo_to(turn).ok_or(Message::NoUndosLeft)?;
        let news = match removed[..] {
            [] => Message::DrawUndone,
            _ => Message::Undone {
                cells: AllOf(removed.clone()),
            },
        };
        self.halt = (!self.has_a_person()).then_some(Halt::Paused);
        self.undone.push(removed);
        Ok(news.then(self.undos_left()))
    }

    /// Puts back what the last Undo removed, and returns the news. `None` if there is nothing to put
    /// back, or if it does not fit, as in a damaged save.
    pub(crate) fn redo(&mut self) -> Option<Message> {
        let cells = self.undone.pop().filter(|_| !self.has_ended_early())?;
        if cells.is_empty() {
            self.can_take_draw()
                .then(|| self.halt = Some(Halt::DrawAgreed))?;
            return Some(Message::DrawRedone);
        }
        let mut news = Message::Redone {
            cells: AllOf(cells.clone()),
        };
        for cell in cells {
            news = news.then(self.make(cell).ok()?);
        }
        Some(news)
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.turn_to_undo_to().is_some() && self.game.undos_left() != Some(0)
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Goes back to the board after so many moves, for good, at the cost of one undo.
    pub(crate) fn rewind(&mut self, turn: usize) {
        self.game.undo_to(turn);
    }

    /// Undos already spent count against the new limit. Returns the news.
    pub(crate) fn set_undo_limit(&mut self, limit: Option<usize>) -> Result<Message, Error> {
        self.game.set_undo_limit(limit)?;
        Ok(self.undos_left().unwrap_or(Message::UndosUnlimited))
    }

    pub(crate) fn spend_undos(&mut self, count: usize) {
        self.game.spend_undos(count);
    }

    /// `None` without a limit.
    fn undos_left(&self) -> Option<Message> {
        self.game
            .undos_left()
            .map(|count| Message::UndosLeft { count })
    }

    fn turn_to_undo_to(&self) -> Option<usize> {
        if self.has_ended_early() {
            return self.resigned().is_none().then_some(self.turn());
        }
        if !self.has_a_person() {
            return self.turn().checked_sub(1);
        }
        (0..self.turn()).rfind(|&turn| self.is_persons(turn))
    }
}
