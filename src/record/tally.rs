use std::fmt::{self, Display};
use std::str::FromStr;

use super::text::read_number;
use crate::error::{Error, ErrorKind};
use crate::rules::{Player, Status};

/// A count of results: each player's wins, and then the draws. It is spelt `2x1x0x0x3`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tally(pub [u32; Player::COUNT + 1]);

impl Tally {
    /// Where the wins of a player are counted, or for `None` the draws.
    pub fn place(winner: Option<Player>) -> usize {
        winner.map_or(Player::COUNT, Player::index)
    }

    /// The wins of a player, or for `None` the draws.
    pub fn of(self, winner: Option<Player>) -> u32 {
        self.0[Self::place(winner)]
    }

    /// With so many more games that stand like this. An unfinished one counts for nothing.
    #[must_use]
    pub fn with(mut self, status: Status, games: i32) -> Self {
        let count = &mut self.0[Self::place(status.winner())];
        *count = count.saturating_add_signed(games * i32::from(status.is_over()));
        self
    }

    /// Joins each count with the other tally's.
    #[must_use]
    pub fn zip(self, other: Self, join: fn(u32, u32) -> u32) -> Self {
        Self(std::array::from_fn(|it| join(self.0[it], other.0[it])))
    }
}

impl Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.map(|count| count.to_string()).join("x"))
    }
}

impl FromStr for Tally {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let count = |part| u32::try_from(read_number(part)?).ok();
        let counts: Option<Vec<_>> = text.split(['x', 'X']).map(count).collect();
        let counts = counts.and_then(|counts| counts.try_into().ok());
        Ok(Self(counts.ok_or(ErrorKind::NotAnInvitation)?))
    }
}
