use super::caption::Caption;
use super::facts::{AllOf, Mark};
use super::message::Message;
use super::sentence::Sentence;
use super::worded::messages;
use crate::rules::Player;

/// The part of English that arrives with live play.
#[cfg(any(not(target_arch = "wasm32"), feature = "page"))]
pub const LIVE_IN_ENGLISH: &str = include_str!("live.ftl");

messages! {
    /// What only a live game says. Each has the entry of its name in `live.ftl`.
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

impl From<LiveMessage> for Message {
    fn from(message: LiveMessage) -> Self {
        Sentence::message(message)
    }
}
