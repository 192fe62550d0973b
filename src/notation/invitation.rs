//! What a link says besides the position, when its game is played on several devices.

use std::fmt::{self, Display};
use std::str::FromStr;

use hex::FromHex;

use super::link::take_player;
use super::{Fields, Link};
use crate::error::{Error, ErrorKind};
use crate::rules::Player;

pub const PUZZLE_KEY: &str = "puzzle";

/// A link as it is sent and opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SharedLink {
    pub link: Link,
    pub invitation: Option<Invitation>,
    /// Not yet read. A link with one holds nothing else.
    pub puzzle: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    /// Names the game on every device.
    pub game: u32,
    /// The sender's seat, once they have one.
    pub from: Option<Player>,
    /// In a rematch, the moves of the game before, in case its last link was never sent.
    pub last: Option<String>,
    /// That of a live game, whose link holds no position.
    pub secret: Option<Secret>,
}

/// Whoever knows it can follow a live game, and take a free seat. It is written in hexadecimal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Secret(pub [u8; 16]);

impl SharedLink {
    pub(super) fn take_from(fields: &mut Fields) -> Result<Self, Error> {
        if let puzzle @ Some(_) = fields.take(PUZZLE_KEY) {
            return Ok(Self {
                puzzle,
                ..Link::default().into()
            });
        }
        let link = Link::take_from(fields)?;
        let invitation = match fields.small_number("game")? {
            Some(game) => Some(Invitation {
                game,
                from: take_player(fields, "from", link.settings)?,
                last: fields.take("last"),
                secret: fields.parsed("live")?,
            }),
            None => None,
        };
        Ok(Self {
            invitation,
            ..link.into()
        })
    }
}

impl From<Link> for SharedLink {
    fn from(link: Link) -> Self {
        Self {
            link,
            invitation: None,
            puzzle: None,
        }
    }
}

impl Display for SharedLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(Invitation {
            game,
            from,
            last,
            secret,
        }) = &self.invitation
        else {
            return self.link.fmt(f);
        };
        let mut fields = Fields::default();
        fields.put("game", game);
        fields.put_some("from", *from);
        fields.put_some("last", last.as_ref());
        match secret {
            Some(secret) => write!(f, "{fields}&live={secret}"),
            None => write!(f, "{fields}&{}", self.link),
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
        self.0.iter().try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}
