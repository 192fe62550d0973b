use super::caption::Caption;
use super::facts::IsNamed;
use super::message::Message;
use super::progress::LevelName;
use super::worded::messages;
use crate::error::Error;
use crate::rules::{Opening, Player, Rules};

messages! {
    /// What is said of stored games and of files.
    pub enum MyGamesMessage {
        // The list
        ListedRules { name: Caption, rules: Rules, width: usize, height: usize, in_a_row: usize },
        ListedOpening { rules: Box<MyGamesMessage>, opening: Opening },
        ListedPerson { player: Player },
        ListedComputer { is_named: IsNamed, player: Player, level: LevelName },
        Versus { first: Box<MyGamesMessage>, next: Box<MyGamesMessage> },
        Unfinished { count: usize },
        WonBy { player: Player },
        WonByComputer,
        InPractice { result: Message },
        ListedStudy { count: usize },
        NoGamesYet,
        NoGameFound,
        LastBackup { date: Option<String> },
        GameDeleted,
        GameUndeleted,

        // Records
        FileRefused { name: String, error: Error },
        FileUnreadable { name: String },
        NoRecord { name: String },
        IsItGomoku,
        NoResult,
        OpenedFirstGame,
        GamesOfFile { count: usize },
        GameUnreadable { number: usize, error: Error },
        NoGameChosen,
        GamesAdded { count: usize },
        GamesNotStored,
        SavedAs { name: String },

        // Backups
        BackupRead { count: usize },
        ResultsRead,
        NothingNew,
        NoRoomToRestore { count: usize },
        NoBackup { name: String },
        DamagedBackup { name: String },
        NewerBackup { name: String },
        BackupTooLong { name: String, megabytes: usize },
        NowhereToRestore,
    }
}
