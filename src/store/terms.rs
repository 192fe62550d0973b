use std::fmt::{self, Display};
use std::str::FromStr;

use crate::error::Error;
use crate::record::{Fields, Header, TimeControl};
use crate::rules::{Level, Player, Seat, Seats, Settings, Variant};

const EACH_IN_TURN: &str = "each";

/// Who starts each game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Starter {
    /// The same player every time.
    Always(Player),
    /// The player after the one who started the last game.
    EachInTurn,
}

/// How a game is played, on whatever board. It is spelt `players=3&b=best&starter=A`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    /// How many of the seats were chosen.
    pub players: usize,
    pub seats: Seats,
    pub starter: Starter,
    pub undos: Option<usize>,
    pub hides_hints: bool,
    pub clock: Option<TimeControl>,
}

impl Default for Terms {
    fn default() -> Self {
        Self::of(&Header::default(), Starter::Always(Player::A))
    }
}

impl Terms {
    pub fn of(header: &Header, starter: Starter) -> Self {
        Self {
            players: header.settings.players(),
            seats: header.seats,
            starter,
            undos: header.settings.undos(),
            hides_hints: header.hides_hints,
            clock: header.clock,
        }
    }

    /// These terms for a game of so many players.
    pub fn fitted(self, players: usize) -> Self {
        let starter = match self.starter {
            Starter::Always(player) if player.index() >= players => Starter::Always(Player::A),
            starter => starter,
        };
        let seats = self.seats.resized(self.players, players);
        Self {
            players,
            seats,
            starter,
            ..self
        }
    }

    /// The header of a new game, which `next_in_turn` starts unless these terms name a starter.
    pub fn header(self, variant: Variant, next_in_turn: Player) -> Header {
        let settings = variant.settings();
        let first = match self.fitted(settings.players()).starter {
            Starter::Always(player) => player,
            Starter::EachInTurn => next_in_turn,
        };
        let mut header = Header {
            settings: settings.with_first(first).unwrap_or(settings),
            clock: self.clock,
            ..Header::default()
        };
        self.apply_to(&mut header);
        header
    }

    /// Gives a game these seats, hints and undos. Its starter and its clock cannot change.
    pub fn apply_to(self, header: &mut Header) {
        let settings = header.settings;
        header.settings = settings.with_undo_limit(self.undos).unwrap_or(settings);
        header.seats = self.fitted(settings.players()).seats;
        header.hides_hints = self.hides_hints;
    }

    /// Gives this level to the computers that have a seat.
    pub fn set_level(&mut self, level: Level) {
        for (player, _) in self.seated().filter(|&(_, seat)| seat != Seat::Human) {
            self.seats.set(player, Seat::Computer(level));
        }
    }

    pub fn seated(self) -> impl Iterator<Item = (Player, Seat)> {
        (Player::all().take(self.players)).map(move |player| (player, self.seats.of(player)))
    }

    /// The players whom a choice of level is for: the computers, or else all but Player A.
    pub fn opponents(self) -> Vec<Player> {
        let has_computer = self.seats != Seats::default();
        let is_opponent = |&(player, seat): &_| match has_computer {
            true => seat != Seat::Human,
            false => player != Player::A,
        };
        Vec::from_iter(self.seated().filter(is_opponent).map(|(player, _)| player))
    }
}

impl Display for Terms {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let settings = Settings::default().with_players(self.players);
        let mut keys = (self.header(settings.unwrap_or_default().variant(), Player::A)).keys();
        for key in ["board", "first"] {
            keys.take(key);
        }
        keys.put("starter", &self.starter);
        keys.fmt(f)
    }
}

impl FromStr for Terms {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut keys: Fields = text.parse()?;
        let header = Header::take_from(&mut keys)?;
        let starter = keys.parsed("starter")?;
        let terms = Self::of(&header, starter.unwrap_or(Self::default().starter));
        Ok(terms.fitted(terms.players))
    }
}

impl Display for Starter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Always(player) => player.fmt(f),
            Self::EachInTurn => f.write_str(EACH_IN_TURN),
        }
    }
}

impl FromStr for Starter {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text {
            EACH_IN_TURN => Ok(Self::EachInTurn),
            player => player.parse().map(Self::Always),
        }
    }
}
