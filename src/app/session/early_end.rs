//! An agreed draw and a resignation, which end a game that the rules would let go on.

use super::state::{Halt, Session};
use crate::rules::{Board, Player};

impl Session {
    /// The classic game is always played out: it is short, and a child expects a full board.
    pub(crate) fn can_take_draw(&self) -> bool {
        self.settings().board() != Board::CLASSIC
            && !self.has_ended_early()
            && self.position().is_dead()
    }

    /// Returns whether it was allowed.
    pub(crate) fn take_draw(&mut self) -> bool {
        let is_allowed = self.can_take_draw();
        if is_allowed {
            self.halt = Some(Halt::DrawAgreed);
            self.undone.clear();
        }
        is_allowed
    }

    /// Returns whether the game was still going.
    pub(crate) fn resign(&mut self, player: Player) -> bool {
        let is_allowed = !self.status().is_over();
        if is_allowed {
            self.halt = Some(Halt::Resigned(player));
        }
        is_allowed
    }

    pub(crate) fn resigned(&self) -> Option<Player> {
        match self.halt {
            Some(Halt::Resigned(player)) => Some(player),
            _ => None,
        }
    }

    pub(crate) fn has_ended_early(&self) -> bool {
        matches!(self.halt, Some(Halt::DrawAgreed | Halt::Resigned(_)))
    }
}
