//! What the page shows in My games.

use std::rc::Rc;

use crate::i18n::Message;
use crate::record::{GameId, Names};
use crate::rules::{Look, Position};
use crate::store::LevelRecord;

/// The list, and what stands above it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MyGamesView {
    /// The games that have been read so far, the newest first.
    pub games: Vec<Rc<ListedGame>>,
    /// Those of them that have just been deleted, and can be put back.
    pub deleted: Vec<GameId>,
    /// Whether the list is searched or filtered.
    pub is_filtered: bool,
    /// Whether there are older games.
    pub has_more: bool,
    /// That the list is empty, or that damaged games are set aside.
    pub note: Option<Message>,
    /// The record against each level, the weakest first.
    pub records: Vec<LevelRecord>,
    /// When the last backup was made here, in milliseconds since 1970.
    pub last_backup: Option<u64>,
    /// The backup or the file that is being added, or was added last.
    pub restoring: Option<Restoring>,
}

/// How far a backup, or a file of games, has been added.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Restoring {
    /// It is under way.
    Running {
        /// How many of its documents have been stored.
        done: usize,
        /// How many it has.
        total: usize,
    },
    /// What came of it.
    Ended(Message),
}

/// Each game of a file, or why it cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ImportView(pub Rc<[Result<ListedGame, Message>]>);

/// One game of the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListedGame {
    /// Names the game.
    pub id: GameId,
    /// The position in its picture.
    pub position: Position,
    /// How that is drawn.
    pub look: Look,
    /// Whether that has row 1 at the bottom.
    pub is_flipped: bool,
    /// Its title, which may be empty.
    pub title: String,
    /// The rules and the board.
    pub rules: Message,
    /// Who played. A study names them only if they have names.
    pub players: Option<Message>,
    /// How it ended, or how far it has come.
    pub result: Message,
    /// What the players were called.
    pub names: Names,
    /// When it last moved on, in milliseconds since 1970, or 0 if that is not known.
    pub date: u64,
}
