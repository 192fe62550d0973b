use super::caption::Caption;
use super::lists::AllOf;
use super::my_games::LevelName;
use super::worded::messages;

messages! {
    /// What leads a player on to the next game.
    pub enum ProgressMessage {
        RunOfWins,
        RunOfLosses,
        DrawIsPrize,
        TryLevel { level: LevelName },
        TryGame { name: Caption },
        Stars { levels: AllOf<LevelName> },
        Streak { count: usize },
    }
}
