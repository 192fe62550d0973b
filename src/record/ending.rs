use serde::{Deserialize, Serialize};

use crate::rules::{Board, Player, Position, Status};

/// How a game ended that the rules would have let go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    /// The players agreed to a draw.
    Agreed,
    /// This player gave up.
    Resigned(Player),
    /// This player ran out of time.
    OutOfTime(Player),
    /// This player forfeited the game.
    Foul(Player),
}

impl Ending {
    /// The player who gave the game away.
    pub fn loser(self) -> Option<Player> {
        match self {
            Self::Agreed => None,
            Self::Resigned(player) | Self::OutOfTime(player) | Self::Foul(player) => Some(player),
        }
    }

    /// The last player left wins. Among more a loser only leaves, but in an older link or save
    /// that drew the game.
    pub(super) fn status(self, position: &Position) -> Status {
        let mut rest = (position.next_movers()).filter(|&it| Some(it) != self.loser());
        match (rest.next(), rest.next()) {
            (Some(winner), None) => Status::Winner(winner),
            _ => Status::Draw,
        }
    }
}

/// The classic game is always played out: it is short, and a child expects a full board.
pub fn allows_agreed_draw(position: &Position) -> bool {
    position.settings().board() != Board::CLASSIC && !position.status().is_over()
}
