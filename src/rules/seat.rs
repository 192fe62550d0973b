use serde::{Deserialize, Serialize};

use super::Player;

/// How well the computer plays. It reads from its name, such as `best`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Level {
    /// This level keeps out of the way, so that a child who taps at random often wins.
    Beginner,
    /// This level overlooks things, its own wins too.
    Easy,
    /// This level always takes a win and blocks one, but falls for forks.
    Medium,
    /// This level sees forks and short runs of threats. A careful player can beat it.
    Hard,
    /// This level plays at full strength.
    #[default]
    Best,
}

/// Who moves for a player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Seat {
    /// A person.
    #[default]
    Human,
    /// The computer.
    Computer(Level),
}

/// Who moves for each player. The seat of a player who is not in the game stays at its default,
/// so that equal line-ups compare equal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seats([Seat; Player::COUNT]);

impl Seats {
    /// Who moves for this player.
    pub fn of(&self, player: Player) -> Seat {
        self.0[player.index()]
    }

    pub(crate) fn set(&mut self, player: Player, seat: Seat) {
        self.0[player.index()] = seat;
    }

    /// The seats for a game of `to` players instead of `from`. A newcomer is seated like the last
    /// player.
    pub(crate) fn resized(mut self, from: usize, to: usize) -> Self {
        let last = self.0[from - 1];
        self.0[from..].fill(last);
        self.0[to..].fill(Seat::default());
        self
    }
}
