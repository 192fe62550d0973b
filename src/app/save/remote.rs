use crate::notation::Secret;
use crate::rules::Player;

/// This device's part in a game whose other players are elsewhere.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Remote {
    /// By link, it is settled by the first move made here. A watcher has none.
    pub you: Option<Player>,
    /// The seat that the last link came from.
    pub friend: Option<Player>,
    /// `None` for a game by link.
    pub live: Option<SavedRoom>,
}

/// What it takes to go back into a live game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedRoom {
    pub secret: Secret,
    /// Only live play can read it. Empty until that has begun.
    pub state: String,
}

impl Remote {
    pub fn may_move_for(&self, player: Player) -> bool {
        match self.you {
            Some(you) => you == player,
            None => self.live.is_none() && self.friend != Some(player),
        }
    }

    pub fn by_link(self) -> Self {
        Self { live: None, ..self }
    }
}
