//! Undo, which returns to a person's turn, and Redo. Both only move the cursor and the end of the
//! main line, so the record forgets nothing.

use super::{Session, news};
use crate::i18n::{AllOf, Message};
use crate::record::{Ending, NodeId, allows_agreed_draw};
use crate::rules::{Ply, Seat};

impl Session {
    /// Takes back an agreed draw, or else goes back to just before a person's last move or choice. Between
    /// computers, takes back one mark and pauses. Returns the news, or why not.
    pub fn undo(&mut self) -> Result<Message, Message> {
        let node = self.node_to_undo_to().ok_or(Message::NothingToUndo)?;
        if self.undos_left() == Some(0) {
            return Err(Message::NoUndosLeft);
        }
        let news = match &self.position().moves()[self.record.tree().turn(node)..] {
            [] if self.ending().is_some() => Message::DrawUndone,
            [] => Message::ChoiceUndone,
            cells => Message::Undone {
                cells: AllOf(cells.to_vec()),
            },
        };
        self.shelve_to(node);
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
        let cells = AllOf(Vec::from_iter(plies.iter().filter_map(|it| it.cell())));
        let mut news = vec![(!cells.0.is_empty()).then_some(Message::Redone { cells })];
        for ply in plies {
            news.push((ply.cell()).and_then(|it| news::side_effect(self.position(), it)));
            self.go_to(self.record.tree().child(self.cursor.node(), ply)?);
        }
        Message::all(news).or_else(|| self.last_news())
    }

    /// Whether there is anything to undo, whatever the limit.
    pub(crate) fn has_undo(&self) -> bool {
        self.node_to_undo_to().is_some()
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
        self.shelve_to(self.record.tree().ancestor(self.cursor.node(), turn));
    }

    fn shelve_to(&mut self, node: NodeId) {
        self.undone.push(self.cursor.node());
        self.go_to(node);
    }

    fn node_to_undo_to(&self) -> Option<NodeId> {
        let (tree, node) = (self.record.tree(), self.cursor.node());
        let before_own_ply = |node| {
            let ply = tree.ply(node).filter(|it| !matches!(it, Ply::Leave(_)))?;
            let maker = self.position().maker_of(ply, tree.turn(tree.parent(node)));
            (self.seats().of(maker) == Seat::Human || !self.has_a_person())
                .then(|| tree.parent(node))
        };
        match self.ending() {
            Some(Ending::Agreed) if !self.keeps_main_line => Some(node),
            Some(_) => None,
            None => tree.ancestors(node).find_map(before_own_ply),
        }
    }
}
