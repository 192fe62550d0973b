//! What a tab has on its board. It is stored whole, so that the page starts without waiting for
//! the database, however many games that holds.

use serde::{Deserialize, Serialize};

use super::backend::Area;
use super::stored_game::StoredGame;
use super::terms::Terms;
use super::writer::Store;
use crate::record::{GameId, Tally, as_text};

/// `www/boot.js` reads it too, to tell whether the first paint may show the classic board.
pub(super) const PLACE: &str = "tictactoe:place";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub game: StoredGame,
    /// The terms of this game. Once it is over, they may change for the next one.
    #[serde(with = "as_text")]
    pub terms: Terms,
    /// Whether the game was over already when it was put on the board.
    pub is_closed: bool,
    /// Whether Invite has offered the game since it last changed. Its clocks then wait, as a friend
    /// may be answering by link.
    #[serde(default)]
    pub is_offered: bool,
    /// The unfinished game that this one replaced.
    pub replaced: Option<GameId>,
    /// The score on show, as it was last counted.
    #[serde(with = "as_text")]
    pub tally: Tally,
}

impl Store {
    /// Whether this tab, or another, has had anything on its board.
    pub fn has_place(&self) -> bool {
        ([Area::Tab, Area::Shared].into_iter())
            .any(|area| self.0.storage.get(area, PLACE).is_some())
    }

    pub(crate) fn place(&self, area: Area) -> Option<Place> {
        serde_json::from_str(&self.0.storage.get(area, PLACE)?).ok()
    }

    /// The shared place is where a new tab starts. Without one it opens the newest game.
    pub(crate) fn set_place(&self, areas: &[Area], place: &Place) {
        let text = serde_json::to_string(place).unwrap_or_default();
        for &area in areas {
            if self.0.storage.set(area, PLACE, &text).is_err() {
                self.0.storage.remove(area, PLACE);
            }
        }
    }
}
