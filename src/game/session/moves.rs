//! Moves, and the endings that are no moves.

use super::{Session, news, overlay};
use crate::error::Error;
use crate::i18n::{IsNamed, Message, PlayedMark};
use crate::record::{Ending, allows_agreed_draw};
use crate::rules::{Cell, Overlay, Player, Ply, Seat};

impl Session {
    /// Places the next mark, and returns the news.
    pub fn play(&mut self, cell: Cell) -> Result<Message, Error> {
        if self.ending().is_some() {
            return Err(Error::played_after_the_end(cell));
        }
        let (turn, side_effect) = (self.turn(), news::side_effect(self.position(), cell));
        self.cursor.play(&mut self.record, cell)?;
        self.go_to(self.cursor.node());
        if turn <= self.given_marks {
            self.given_marks = turn + usize::from(!self.is_persons(turn));
        }
        self.undone.clear();
        Ok(self.news_of(turn).then(side_effect))
    }

    /// The cell that is meant by pointing at this one of the board.
    pub fn aim(&self, cell: Cell) -> Cell {
        self.position().aim(cell)
    }

    /// What the rule set has to show.
    pub fn overlay(&self) -> Overlay {
        self.position().overlay()
    }

    /// What the rule set has to show, in words.
    pub fn overlay_in_words(&self) -> Vec<Message> {
        overlay::all(self.position())
    }

    /// How the game is won.
    pub fn goal(&self) -> Message {
        news::goal(self.settings())
    }

    /// How the game on the board has ended, unless its moves tell that.
    pub(crate) fn ending(&self) -> Option<Ending> {
        (self.record.ending).filter(|_| self.cursor.node() == self.record.end())
    }

    pub(crate) fn can_take_draw(&self) -> bool {
        !self.keeps_main_line && self.ending().is_none() && allows_agreed_draw(self.position())
    }

    /// Returns whether it was allowed.
    pub(crate) fn take_draw(&mut self) -> bool {
        let is_allowed = self.can_take_draw();
        if is_allowed {
            self.record.ending = Some(Ending::Agreed);
            self.undone.clear();
        }
        is_allowed
    }

    /// The player leaves the order of turns, or if only one other is left, loses in this way.
    /// Returns whether they were still playing.
    pub(crate) fn put_out(&mut self, player: Player, loss: fn(Player) -> Ending) -> bool {
        if self.is_over() || self.position().has_left(player) {
            return false;
        }
        match self.cursor.apply(&mut self.record, Ply::Leave(player)) {
            Ok(()) => self.go_to(self.cursor.node()),
            Err(_) => self.record.ending = Some(loss(player)),
        }
        self.undone.clear();
        true
    }

    /// What a player would not expect, and so must be told.
    pub(crate) fn warning(&self) -> Option<Message> {
        match self.ending() {
            Some(Ending::Resigned(player)) => Some(Message::Resigned { player }),
            Some(Ending::OutOfTime(player)) => Some(Message::RanOutOfTime { player }),
            Some(Ending::Foul(player)) => Some(Message::Forfeited { player }),
            Some(Ending::Agreed) => None,
            None => overlay::warning(self.position()),
        }
    }

    /// What the mover must keep in mind.
    pub(crate) fn guide(&self) -> Option<Message> {
        overlay::guide(self.position()).filter(|_| self.ending().is_none())
    }

    /// Who made the move after so many, and where.
    pub(crate) fn news_of(&self, turn: usize) -> Message {
        let (player, cell) = (self.mover_of(turn), self.position().moves()[turn]);
        let (mark, is_named) = (PlayedMark(player), IsNamed(player));
        match self.seats().of(player) {
            Seat::Human => Message::PersonPut { player, mark, cell },
            Seat::Computer(_) => Message::ComputerPut {
                is_named,
                player,
                mark,
                cell,
            },
        }
    }
}
