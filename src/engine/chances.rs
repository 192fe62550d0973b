//! How well each player stands, on one scale for every board and search.

use super::Value;
use super::kernel::{DECIDED, Scores};
use crate::rules::Player;

/// An estimate of this size is halfway between an even game and the most that one can be: by the
/// model for two players, and by the worth of the lines for more.
const CLEAR_LEAD_OF_TWO: i32 = 400;
const CLEAR_LEAD_OF_MORE: i32 = 1200;
const MOST_BY_ESTIMATE: i32 = 85;
/// A win that a search has seen, but not proved.
const SEEN_WIN: i8 = 95;

/// For each player, from -100 (proved lost) through 0 (even) to 100 (proved won).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Chances(pub [i8; Player::COUNT]);

impl Chances {
    pub const PROVED_WIN: i8 = 100;

    pub fn won_by(winner: Player) -> Self {
        let mut chances = [-Self::PROVED_WIN; Player::COUNT];
        chances[winner.index()] = Self::PROVED_WIN;
        Self(chances)
    }

    /// For a proved value. In a loss, `next` is the winner.
    pub(super) fn proved(value: Value, mover: Player, next: Player) -> Option<Self> {
        match value {
            Value::Win => Some(Self::won_by(mover)),
            Value::Loss => Some(Self::won_by(next)),
            Value::Draw => Some(Self::default()),
            Value::Unknown => None,
        }
    }

    pub(super) fn estimated(scores: Scores, players: usize) -> Self {
        let clear_lead = match players {
            2 => CLEAR_LEAD_OF_TWO,
            _ => CLEAR_LEAD_OF_MORE,
        };
        Self(scores.map(|score| match score.abs() {
            DECIDED.. => SEEN_WIN * score.signum() as i8,
            size => {
                let share = f64::from(score) / f64::from(size + clear_lead);
                (share * f64::from(MOST_BY_ESTIMATE)) as i8
            }
        }))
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
        self.of(player) >= SEEN_WIN
    }

    pub fn seem_lost_by(self, player: Player) -> bool {
        self.of(player) <= -SEEN_WIN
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
