use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

/// One of the players. It reads and prints as its letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Player(#[serde(deserialize_with = "checked_index")] u8);

impl Player {
    /// The player of X.
    pub const A: Self = Self(0);
    /// The player of O.
    pub const B: Self = Self(1);
    /// The player of the triangle.
    pub const C: Self = Self(2);
    /// The player of the square.
    pub const D: Self = Self(3);

    pub(crate) const COUNT: usize = 4;

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    pub(crate) fn letter(self) -> char {
        char::from(b'A' + self.0)
    }

    /// The other player in a game for two.
    pub(crate) fn opponent(self) -> Self {
        self.after(1, 2)
    }

    /// The player who moves `turns` turns after this one, in a game of `players`.
    pub(crate) fn after(self, turns: usize, players: usize) -> Self {
        Self(((self.index() + turns) % players) as u8)
    }
}

/// Every player that a game can have, in order of play.
pub fn roster() -> impl Iterator<Item = Player> {
    Player::all()
}

fn checked_index<'a, D: Deserializer<'a>>(input: D) -> Result<u8, D::Error> {
    let player = Player::all().nth(u8::deserialize(input)?.into());
    player
        .map(|player| player.0)
        .ok_or_else(|| D::Error::custom("no such player"))
}
