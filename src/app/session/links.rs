//! A session from a link, and as one.

use super::state::{Halt, Session};
use crate::error::{Error, ErrorKind};
use crate::game::Game;
use crate::notation::{Link, write_moves};
use crate::rules::Cell;

impl Session {
    /// Replays a link.
    pub fn open(link: &Link) -> Result<Self, Error> {
        let game = Game::from_moves(link.settings, &link.moves)?;
        let mut session = Self {
            given_marks: game.position().moves().len(),
            game,
            seats: link.seats,
            hides_hints: link.hides_hints,
            ..Self::default()
        };
        if link.is_drawn_early && !session.take_draw() {
            return Err(ErrorKind::DrawNotAllowed.into());
        }
        if link.resigned.is_some_and(|player| !session.resign(player)) {
            return Err(ErrorKind::ResignedAfterEnd.into());
        }
        Ok(session)
    }

    pub(crate) fn link(&self) -> Link {
        Link {
            seats: self.seats,
            is_drawn_early: self.halt == Some(Halt::DrawAgreed),
            resigned: self.resigned(),
            hides_hints: self.hides_hints,
            ..Link::to(self.position())
        }
    }

    /// This game as it stood after so many moves.
    pub(crate) fn link_at(&self, turn: usize) -> Link {
        self.link_after(&self.moves()[..turn])
    }

    /// The same terms, with these moves.
    pub(crate) fn link_after(&self, moves: &[Cell]) -> Link {
        Link {
            moves: write_moves(moves),
            is_drawn_early: false,
            resigned: None,
            ..self.link()
        }
    }
}
