use std::fmt::{self, Display};

use super::reading::check_size;
use super::words::choose;
use super::{Fields, replay, write_moves};
use crate::error::{Chosen, Error, ErrorKind, Input};
use crate::rules::{Player, Position, Seat, Seats, Settings};

const AGREED: &str = "agreed";

/// A whole game, as it follows the `#` of an address: `board=4x4x3&b=best&moves=a1b2`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    pub(crate) settings: Settings,
    pub(crate) seats: Seats,
    /// Not yet checked: only a replay can do that.
    pub(crate) moves: String,
    /// Whether the players then took a draw, with no line left to make.
    pub(crate) is_drawn_early: bool,
    /// Who then gave up.
    pub(crate) resigned: Option<Player>,
    /// Whether the coach is silent until the game ends.
    pub(crate) hides_hints: bool,
}

impl Link {
    /// Takes a link's keys out of `fields`. Each is optional.
    pub fn take_from(fields: &mut Fields) -> Result<Self, Error> {
        let mut settings = Settings::read(fields.take("rules"), fields.take("board"))?;
        if let Some(players) = fields.number("players")? {
            settings = settings.with_players(players)?;
        }
        if let Some(first) = fields.parsed("first")? {
            settings = settings.with_first(first)?;
        }
        let mut seats = Seats::default();
        for player in Player::all() {
            let Some(seat) = fields.parsed(&player.to_string())? else {
                continue;
            };
            seats.set(seated(player, settings)?, seat);
        }
        let moves = fields.take("moves").unwrap_or_default();
        check_size(Input::MoveList, moves.len())?;
        Ok(Self {
            settings: settings.with_undo_limit(fields.number("undos")?)?,
            seats,
            moves,
            is_drawn_early: match fields.take("draw") {
                Some(word) => choose(&word, Chosen::Draw, &[(AGREED, true)])?,
                None => false,
            },
            resigned: take_player(fields, "resigned", settings)?,
            hides_hints: fields.switch("hints")? == Some(false),
        })
    }

    /// The rules, the board, the players and the undo limit.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// With a person in every seat.
    pub(crate) fn to(position: &Position) -> Self {
        Self {
            settings: position.settings(),
            moves: write_moves(position.moves()),
            ..Self::default()
        }
    }

    pub(crate) fn replay(&self) -> Result<Position, Error> {
        replay(self.settings, &self.moves)
    }

    /// Defaults are left out, except the board: an empty link would open nothing.
    pub fn fields(&self) -> Fields {
        let (settings, default) = (self.settings, Settings::default());
        let mut fields = Fields::default();
        if settings.rules() != default.rules() {
            fields.put("rules", &settings.rules());
        }
        fields.put("board", &settings.board());
        if settings.players() != default.players() {
            fields.put("players", &settings.players());
        }
        if settings.first() != default.first() {
            fields.put("first", &settings.first());
        }
        for player in settings.seated() {
            if self.seats.of(player) != Seat::default() {
                fields.put(&player.to_string(), &self.seats.of(player));
            }
        }
        fields.put_some("undos", settings.undos());
        fields.put_some("hints", self.hides_hints.then_some("off"));
        if !self.moves.is_empty() {
            fields.put("moves", &self.moves);
        }
        fields.put_some("draw", self.is_drawn_early.then_some(AGREED));
        fields.put_some("resigned", self.resigned);
        fields
    }
}

/// Refuses one who is not in the game.
pub(crate) fn take_player(
    fields: &mut Fields,
    key: &str,
    settings: Settings,
) -> Result<Option<Player>, Error> {
    let player = fields.parsed(key)?;
    player.map(|player| seated(player, settings)).transpose()
}

fn seated(player: Player, settings: Settings) -> Result<Player, Error> {
    let (letter, players) = (player.letter(), settings.players());
    if player.index() >= players {
        return Err(ErrorKind::AbsentSeat { letter, players }.into());
    }
    Ok(player)
}

impl Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.fields().fmt(f)
    }
}
