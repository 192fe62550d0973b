//! All that can follow the `#` of an address.

use std::fmt::{self, Display};
use std::str::FromStr;

use hex::FromHex;

use super::fields::Fields;
use super::moves::{read_list, write_list};
use super::words::choose;
use crate::error::{Chosen, Error, ErrorKind};
use crate::record::{GameId, GameRecord, Name, Tally};
use crate::rules::Player;

pub const PUZZLE_KEY: &str = "puzzle";

/// A link, checked by replay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// A position, in which the receiver plays every side.
    Game(GameRecord),
    /// A position to open on another screen than play.
    View(LinkedView, GameRecord),
    /// A turn of a match by link. The record's id names the game on every device.
    Turn(GameRecord, Invitation),
    /// The way into a live match, with the id of its first game. In place of the broker, it may
    /// also carry the sender's packet.
    Live(GameId, Secret, String),
    /// The name of a puzzle or a set, which the puzzles have yet to read.
    Puzzle(String),
}

/// A screen that a link can open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkedView {
    /// The board with its tools.
    Study,
    /// The game tree.
    Tree,
}

const VIEWS: [(&str, LinkedView); 2] = [("study", LinkedView::Study), ("tree", LinkedView::Tree)];

/// What a turn's link says of its match.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Invitation {
    /// The sender's seat, once they have one.
    pub from: Option<Player>,
    /// The moves of the game before, in case its last link was never sent.
    pub last: String,
    /// The score before this game.
    pub score: Tally,
    /// The players who offer a draw, or have agreed to it.
    pub draw_offers: Vec<Player>,
}

/// Whoever knows it can follow a live game, and take a free seat. It is written in hexadecimal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Secret(pub [u8; 16]);

impl Link {
    pub(super) fn take_from(fields: &mut Fields) -> Result<Self, Error> {
        if let Some(puzzle) = fields.take(PUZZLE_KEY) {
            return Ok(Self::Puzzle(puzzle));
        }
        let mut record = GameRecord::take_from(fields)?;
        if let Some(word) = fields.take("view") {
            return Ok(Self::View(choose(&word, Chosen::View, &VIEWS)?, record));
        }
        let Some(id) = fields.number("game")? else {
            return Ok(Self::Game(record));
        };
        record.header.id = id;
        let names = fields.take("names").unwrap_or_default();
        for (name, text) in record.header.names.iter_mut().zip(names.split(['x', 'X'])) {
            *name = Name::read(&from_hex(text)?).unwrap_or_default();
        }
        let invitation = Invitation {
            from: fields.player("from", record.settings())?,
            last: fields.take("last").unwrap_or_default(),
            score: fields.parsed("score")?.unwrap_or_default(),
            draw_offers: read_list(&fields.take("offer").unwrap_or_default())?,
        };
        Ok(match fields.parsed("live")? {
            Some(secret) => Self::Live(
                id,
                secret,
                from_hex(&fields.take("state").unwrap_or_default())?,
            ),
            None => Self::Turn(record, invitation),
        })
    }
}

fn from_hex(text: &str) -> Result<String, Error> {
    let bytes = Vec::from_hex(text).map_err(|_| ErrorKind::NotAnInvitation)?;
    Ok(String::from_utf8_lossy(&bytes).into())
}

/// Every value is spelt in letters and digits, which no chat takes for the end of a link.
impl Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Game(record) => record.keys().fmt(f),
            Self::View(view, record) => {
                write!(f, "view={}&{}", VIEWS[*view as usize].0, record.keys())
            }
            Self::Live(id, secret, packet) => {
                let key = if packet.is_empty() { "" } else { "&state=" };
                write!(f, "game={id}&live={secret}{key}{}", hex::encode(packet))
            }
            Self::Puzzle(name) => write!(f, "{PUZZLE_KEY}={name}"),
            Self::Turn(
                record,
                Invitation {
                    from,
                    last,
                    score,
                    draw_offers,
                },
            ) => {
                let names = record.header.names.each_ref();
                let names = names.map(|it| hex::encode(Name::text(it))).join("x");
                let mut fields = Fields::default();
                fields.put("game", &record.header.id);
                fields.put_some("from", *from);
                fields.put_unless("last", last.as_str(), "");
                fields.put_unless("score", *score, Tally::default());
                fields.put_unless("offer", write_list(draw_offers), String::new());
                fields.put_unless("names", names.trim_end_matches('x'), "");
                write!(f, "{fields}&{}", record.keys())
            }
        }
    }
}

impl FromStr for Secret {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let bytes = FromHex::from_hex(text).map_err(|_| ErrorKind::NotAnInvitation)?;
        Ok(Self(bytes))
    }
}

impl Display for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}
