use super::caption::Caption;
use super::facts::Mark;
use super::lists::AllOf;
use super::worded::{messages, selectors};
use crate::rules::Player;

messages! {
    /// What only a live game says.
    pub enum LiveMessage {
        Unreachable,
        BrokerRefused { thing: RefusedThing, reason: String },
        NobodyThere,
        NewerVersion,
        SeatsFree { count: usize },
        Joined { player: Player },
        Away { count: usize, players: AllOf<Player> },
        IsItYou,
        TakeSeat { mark: Mark },
        HasLeft { player: Player },
        YouHaveLeft,
        IsBack { player: Player },
        YouPlay { mark: Mark },
        YouAre { player: Player },
        AwaitingMove { player: Player },
        Watching,
        Watchers { count: usize },
        TitleWhenAwaited { title: Caption },
        AsksToUndo { player: Player },
        AsksToRestart { player: Player },
        AsksForRematch { player: Player },
        AsksToPlayOn { player: Player, players: AllOf<Player> },
        AsksForSeat { player: Player },
        AwaitingAnswer,
        SaidNo { player: Player },
        TookItBack { player: Player },
        ConfirmResign { players: usize },
        ConfirmPlayOn { rest: usize, players: AllOf<Player> },
        FixedWhileLive,
        OnlyOwnName,
    }
}

/// What a broker can refuse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RefusedThing {
    Connection,
    Topic,
    Message,
    /// It has ended one that it had accepted.
    Session,
}

selectors! { RefusedThing { Connection, Topic, Message, Session } }
