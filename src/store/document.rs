use serde::{Deserialize, Serialize};

use super::backend::Row;
use super::score::{CarriedTotal, ScoredResult};
use super::stored_game::StoredGame;
use crate::record::{GameId, hash};

pub(super) const LISTED: &str = "listed/";
pub(super) const UNDER_WAY: &str = "under-way/";
pub(super) const ROOM: &str = "room/";
pub(super) const CARRIED: &str = "carried/";

/// All that the database holds. Two copies of one merge alike in any order and any number of times.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Document {
    Game(Box<StoredGame>),
    /// A game's id and the revision at which it was deleted. It keeps older copies from returning.
    Deleted(GameId, u64),
    Result(ScoredResult),
    Carried(CarriedTotal),
    /// A text that could not be read. It is kept, and goes into backups.
    Damaged(String),
}

pub(super) fn game_key(id: GameId) -> String {
    format!("game/{id}")
}

impl Document {
    /// A game, and its result if it has one.
    pub fn of(game: StoredGame) -> impl Iterator<Item = Self> {
        let result = game.result.map(Self::Result);
        [Self::Game(game.into())].into_iter().chain(result)
    }

    pub(super) fn read(text: &str) -> Self {
        serde_json::from_str(text).unwrap_or_else(|_| Self::Damaged(text.into()))
    }

    pub(super) fn text(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    pub(super) fn into_game(self) -> Option<StoredGame> {
        match self {
            Self::Game(game) => Some(*game),
            _ => None,
        }
    }

    pub(super) fn into_result(self) -> Option<ScoredResult> {
        match self {
            Self::Result(result) => Some(result),
            _ => None,
        }
    }

    pub(super) fn key(&self) -> String {
        match self {
            Self::Game(game) => game_key(game.id()),
            Self::Deleted(id, _) => game_key(*id),
            Self::Result(result) => format!("result/{}", result.id),
            Self::Carried(it) => format!("{CARRIED}{}/{}", it.line_up, it.save),
            Self::Damaged(text) => format!("damaged/{}", hash(text)),
        }
    }

    pub(super) fn row(&self) -> Row {
        let index = match self {
            Self::Game(game) if game.is_listed() => {
                // The newest game must come first. Games of old saves may have no date.
                let [date, revision] = [game.session.header().date, game.revision].map(|it| !it);
                let place = format!("{date:x}/{revision:x}/{}", game.id());
                let room = game.room().map(|it| format!("{ROOM}{}/{place}", it.secret));
                let under_way = game.is_under_way().then(|| format!("{UNDER_WAY}{place}"));
                let listed = Some(format!("{LISTED}{place}"));
                [listed, under_way, room].into_iter().flatten().collect()
            }
            Self::Result(result) => result.index(),
            Self::Carried(_) => vec![self.key()],
            _ => Vec::new(),
        };
        Row {
            key: self.key(),
            index,
            text: self.text(),
        }
    }

    /// Joins the stored document under a key with a new one. A second document may come of that.
    /// If `revives`, a game returns though it was deleted later.
    pub(super) fn merge(self, new: Self, revives: bool) -> (Self, Option<Self>) {
        let merged = match (self, new) {
            (Self::Game(own), Self::Game(new)) => {
                let (kept, fork) = own.merge(*new);
                return (
                    Self::Game(kept.into()),
                    fork.map(|it| Self::Game(it.into())),
                );
            }
            (Self::Deleted(..), new @ Self::Game(_)) if revives => new,
            (Self::Game(game), Self::Deleted(id, revision))
            | (Self::Deleted(id, revision), Self::Game(game)) => match game.revision > revision {
                true => Self::Game(game),
                false => Self::Deleted(id, revision),
            },
            (Self::Deleted(id, own), Self::Deleted(_, new)) => Self::Deleted(id, own.max(new)),
            (Self::Result(own), Self::Result(new)) => Self::Result(own.merge(new)),
            (Self::Carried(own), Self::Carried(new)) => Self::Carried(own.merge(new)),
            // What stands under this key is damaged, and moves to a key of its own.
            (own, new) => {
                let damaged = Some(own).filter(|own| own.key() != new.key());
                return (new, damaged);
            }
        };
        (merged, None)
    }
}
