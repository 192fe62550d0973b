//! Who moves for each player: a person or the computer.

use super::state::{Halt, Session};
use crate::rules::{Level, Player, Seat, Seats};

impl Session {
    /// Who moves for each player.
    pub fn seats(&self) -> Seats {
        self.seats
    }

    pub(crate) fn seat(&mut self, player: Player, seat: Seat) {
        self.seats.set(player, seat);
        if seat == Seat::Human {
            self.set_paused(false);
        }
    }

    /// The computer's level, if it is to move.
    pub fn computer_to_move(&self) -> Option<Level> {
        match (self.status().is_over(), self.seats.of(self.mover())) {
            (false, Seat::Computer(level)) => Some(level),
            _ => None,
        }
    }

    /// Those whom the choice of a level is for: the computers, or else all but Player A.
    pub(crate) fn opponents(&self) -> Vec<Player> {
        match self.computers().next() {
            Some(_) => self.computers().map(|(player, _)| player).collect(),
            None => self.settings().seated().skip(1).collect(),
        }
    }

    /// Each player that the computer moves for, and its level.
    pub(crate) fn computers(&self) -> impl Iterator<Item = (Player, Level)> {
        self.settings()
            .seated()
            .filter_map(|player| match self.seats.of(player) {
                Seat::Computer(level) => Some((player, level)),
                Seat::Human => None,
            })
    }

    pub(crate) fn has_a_person(&self) -> bool {
        self.person_count() > 0
    }

    pub(crate) fn person_count(&self) -> usize {
        self.settings().players() - self.computers().count()
    }

    /// Whether a person makes the move after so many.
    pub(crate) fn is_persons(&self, turn: usize) -> bool {
        self.seats.of(self.settings().mover(turn)) == Seat::Human
    }

    pub(crate) fn can_pause(&self) -> bool {
        !self.has_a_person() && !self.status().is_over()
    }

    /// Returns whether it was allowed: a game with a person in it has no pause.
    pub(crate) fn set_paused(&mut self, is_paused: bool) -> bool {
        let is_allowed = !(is_paused && self.has_a_person());
        if is_allowed && !self.has_ended_early() {
            self.halt = is_paused.then_some(Halt::Paused);
        }
        is_allowed
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.halt == Some(Halt::Paused)
    }
}
