use super::Player;

/// Where a game stands. It prints as `Turn: Player A`, `Winner: Player A` or `Draw`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// This player is to move.
    Turn(Player),
    /// This player has won.
    Winner(Player),
    /// No move is left and nobody has won.
    Draw,
}

impl Status {
    /// Whether the game has ended.
    pub fn is_over(self) -> bool {
        !matches!(self, Self::Turn(_))
    }

    pub(crate) fn turn(self) -> Option<Player> {
        match self {
            Self::Turn(player) => Some(player),
            Self::Winner(_) | Self::Draw => None,
        }
    }

    pub(crate) fn winner(self) -> Option<Player> {
        match self {
            Self::Winner(player) => Some(player),
            Self::Turn(_) | Self::Draw => None,
        }
    }
}
