use super::caption::Caption;
use super::facts::Mark;
use super::lists::AllOf;
use super::worded::messages;
use crate::rules::Player;

messages! {
    /// What only a live game says.
    pub enum LiveMessage {
        Unreachable,
        NobodyThere,
        NewerVersion,
        SeatsFree { count: usize },
        Joined { player: Player },
        DroppedOut { count: usize, players: AllOf<Player> },
        IsBack { player: Player },
        YouPlay { mark: Mark },
        AwaitingMove { player: Player },
        Watching,
        Watchers { count: usize },
        TitleWhenAwaited { title: Caption },
        AsksToUndo { player: Player },
        AsksToRestart { player: Player },
        AsksForRematch { player: Player },
        AwaitingAnswer,
        SaidNo { player: Player },
        TookItBack { player: Player },
        ConfirmResign { players: usize },
        FixedWhileLive,
        OnlyOwnName,
    }
}
