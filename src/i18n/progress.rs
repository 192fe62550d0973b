use super::caption::Caption;
use super::catalogue::{Catalogue, Words};
use super::lists::AllOf;
use super::worded::messages;
use crate::rules::{Level, Seat};

messages! {
    /// What leads a player on to the next game.
    pub enum ProgressMessage {
        NameOfLevel { seat: String },
        RunOfWins,
        RunOfLosses,
        DrawIsPrize,
        TryLevel { level: LevelName },
        TryEasierLevel { level: LevelName },
        TryGame { name: Caption },
        Stars { levels: AllOf<LevelName> },
        StarEarned { level: LevelName },
        Streak { count: usize },
    }
}

/// A level as the controls name it: `Easy`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelName(pub Level);

impl Words for LevelName {
    fn words(&self, catalogue: &Catalogue) -> String {
        let seat = Seat::Computer(self.0).to_string();
        ProgressMessage::NameOfLevel { seat }.words(catalogue)
    }
}
