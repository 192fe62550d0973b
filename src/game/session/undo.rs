//! Undo, which returns to a person's turn, and Redo. Both only move the cursor and the end of the
//! main line, so the record forgets nothing.

use super::{Session, news};
use crate::i18n::{AllOf, Message};
use crate::record::{Ending, allows_agreed_draw};

impl Session {
    /// Takes back an agreed draw, or else goes back to just before a person's last move. Between
    /// computers, takes back one mark and pauses. Returns the news, or why not.
    pub fn undo(&mut self) -> Result<Message, Message> {
        let turn = self.turn_to_undo_to().ok_or(Message::NothingToUndo)?;
        if self.undos_left() == Some(0) {
            return Err(Message::NoUndosLeft);
        }
        let news = match &self.position().moves()[turn..] {
            [] => Message::DrawUndone,
            cells => Message::Undone {
                cells: AllOf(cells.to_vec()),
            },
        };
        self.shelve(turn);
        self.undos_spent = self.undos_spent.saturating_add(1);
        self.is_paused = !self.has_a_person();
        Ok(news.then(self.undos_left().map(|count| Message::UndosLeft { count })))
    }

    /// Puts back what the last Undo removed, and returns the news.
    pub(crate) fn redo(&mut self) -> Option<Message> {
        let node = self.undone.pop()?;
        // An Undo that began where the cursor still is took back a draw.
        if node == self.cursor.node() {
            self.record.ending = allows_agreed_draw(self.position()).then_some(Ending::Agreed);
            return Some(Message::DrawRedone);
        }
        let plies = self.record.tree().plies_between(self.cursor.node(), node);
        let mut news = Message::Redone {
            cells: AllOf(plies.iter().filter_map(|it| it.cell()).collect()),
        };
        for ply in plies {
            news = news.then((ply.cell()).and_then(|it| news::side_effect(self.position(), it)));
            self.go_to(self.record.tree().child(self.cursor.node(), ply)?);
        }
        Some(news)
    }

    /// Whether there is anything to undo, whatever the limit.
    pub(crate) fn has_undo(&self) -> bool {
        self.turn_to_undo_to().is_some()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Leaves nothing to redo.
    pub(crate) fn forget_undos(&mut self) {
        self.undone.clear();
    }

    /// `None` without a limit. Undos already spent count against a new limit.
    pub(crate) fn undos_left(&self) -> Option<usize> {
        Some(self.settings().undos()?.saturating_sub(self.undos_spent))
    }

    /// Takes back all after so many moves as one step for Redo, and spends no undo.
    pub(crate) fn shelve(&mut self, turn: usize) {
        self.undone.push(self.cursor.node());
        self.go_to(self.record.tree().ancestor(self.cursor.node(), turn));
    }

    fn turn_to_undo_to(&self) -> Option<usize> {
        match self.ending() {
            Some(Ending::Agreed) if !self.keeps_main_line => Some(self.turn()),
            Some(_) => None,
            None if !self.has_a_person() => self.turn().checked_sub(1),
            None => (0..self.turn()).rfind(|&turn| self.is_persons(turn)),
        }
    }
}
