use super::saved_game::Starter;
use crate::app::session::Session;
use crate::rules::{Level, Player, Seat, Seats, Variant};

/// How someone likes to play, on whatever board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preferences {
    /// How many of the seats were chosen.
    pub players: usize,
    pub seats: Seats,
    pub starter: Starter,
    pub undos: Option<usize>,
    pub hides_hints: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self::of(&Session::default(), Starter::Always(Player::A))
    }
}

impl Preferences {
    pub fn of(session: &Session, starter: Starter) -> Self {
        Self {
            players: session.settings().players(),
            seats: session.seats(),
            starter,
            undos: session.settings().undos(),
            hides_hints: session.hides_hints,
        }
    }

    /// For a game of so many players.
    pub fn fitted(self, players: usize) -> Self {
        let starter = match self.starter {
            Starter::Always(player) if player.index() >= players => Starter::Always(Player::A),
            starter => starter,
        };
        Self {
            players,
            seats: self.seats.resized(self.players, players),
            starter,
            ..self
        }
    }

    /// An empty board, on which `next_in_turn` starts unless they name a starter.
    pub fn session(self, variant: Variant, next_in_turn: Player) -> Session {
        let settings = variant.settings();
        let fitted = self.fitted(settings.players());
        let first = match fitted.starter {
            Starter::Always(player) => player,
            Starter::EachInTurn => next_in_turn,
        };
        let settings = settings.with_first(first).unwrap_or(settings);
        let settings = settings.with_undo_limit(self.undos).unwrap_or(settings);
        let mut session = Session::empty(settings, fitted.seats);
        session.hides_hints = self.hides_hints;
        session
    }

    /// Takes a choice of seats in a game of `count` players. It is no preference if it would leave
    /// the player, who sits elsewhere in that game, no seat in their own.
    pub fn seat(&mut self, players: &[Player], chosen: Seat, count: usize) {
        let mut new = self.fitted(count);
        for &player in players {
            new.seats.set(player, chosen);
        }
        if Player::all()
            .take(count)
            .any(|player| new.seats.of(player) == Seat::Human)
        {
            *self = new;
        }
    }

    /// For the computers that have a seat.
    pub fn set_level(&mut self, level: Level) {
        for player in Player::all() {
            if self.seats.of(player) != Seat::Human {
                self.seats.set(player, Seat::Computer(level));
            }
        }
    }
}
