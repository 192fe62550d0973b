//! How well each player stands, on one scale for every board and search.

use serde::{Deserialize, Serialize};

use super::Value;
use crate::rules::Player;

/// Each player's chances, from -100 (proved lost) through 0 (even) to 100 (proved won).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chances(pub [i8; Player::COUNT]);

impl Chances {
    pub const PROVED_WIN: i8 = 100;
    /// A win that a search has seen, but not proved.
    pub const SEEN_WIN: i8 = 95;

    pub fn won_by(winner: Player) -> Self {
        let mut chances = [-Self::PROVED_WIN; Player::COUNT];
        chances[winner.index()] = Self::PROVED_WIN;
        Self(chances)
    }

    /// The chances that a proved value stands for. In a loss, `next` is the winner.
    pub fn proved(value: Value, mover: Player, next: Player) -> Option<Self> {
        match value {
            Value::Win => Some(Self::won_by(mover)),
            Value::Loss => Some(Self::won_by(next)),
            Value::Draw => Some(Self::default()),
            Value::Unknown => None,
        }
    }

    pub fn mean(all: &[Self]) -> Self {
        Self(std::array::from_fn(|player| {
            let total: i32 = all.iter().map(|one| i32::from(one.0[player])).sum();
            (total / all.len().max(1) as i32) as i8
        }))
    }

    pub fn of(self, player: Player) -> i8 {
        self.0[player.index()]
    }

    pub fn seem_won_by(self, player: Player) -> bool {
        self.of(player) >= Self::SEEN_WIN
    }

    pub fn seem_lost_by(self, player: Player) -> bool {
        self.of(player) <= -Self::SEEN_WIN
    }

    pub fn seem_decided(self) -> bool {
        Player::all().any(|player| self.seem_won_by(player))
    }

    /// Who stands best, unless the game is even.
    pub fn leader(self) -> Option<Player> {
        let best = Player::all().max_by_key(|&player| self.of(player));
        best.filter(|&player| self.of(player) > 0)
    }
}
