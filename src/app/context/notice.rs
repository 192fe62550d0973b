use crate::app::effect::Failure;
use crate::app::view::ActionButton;
use crate::i18n::Message;
use crate::record::{GameRecord, Invitation};
use crate::rules::{Cell, Player};
use crate::store::StoredGame;

/// The answer to something that the player just did. It is shown until the next change.
pub enum Notice {
    /// One more touch would play this cell, and this would follow.
    Preview(Cell, Option<Message>),
    LinkCopied {
        has_address: bool,
    },
    /// Why a friend's link was not taken, this device's copy of its game, and the link.
    DoubtfulLink(Message, Box<(StoredGame, GameRecord, Invitation)>),
    /// Another game has taken a live one's place on the board.
    LeftRoom,
    ResetQuestion,
    ResignQuestion(Player),
    /// Why a cell cannot be played, and the cells that show it.
    Refusal(Message, Vec<Cell>),
    Unreachable(Failure),
    Plain(Message),
}

impl Notice {
    pub fn message(&self) -> Message {
        match self {
            Self::Preview(cell, sequel) => Message::TapAgain { cell: *cell }.then(sequel.clone()),
            Self::LinkCopied { has_address: true } => Message::LinkCopied,
            Self::LinkCopied { .. } => Message::LinkCopiedFromDisk,
            Self::Unreachable(Failure::OtherBuild) => Message::NewVersionNeeded,
            Self::Unreachable(Failure::Unsupported) => Message::BrowserTooOld,
            Self::Unreachable(_) => Message::PartMissing,
            Self::ResetQuestion => Message::ConfirmReset,
            &Self::ResignQuestion(player) => Message::AskToResign { player },
            Self::LeftRoom => Message::LeftLiveGame,
            Self::Plain(message) | Self::Refusal(message, _) | Self::DoubtfulLink(message, _) => {
                message.clone()
            }
        }
    }

    /// The buttons that take the place of the screen's own beside the message.
    pub fn buttons(&self) -> Option<&'static [ActionButton]> {
        Some(match self {
            Self::Unreachable(Failure::OtherBuild) => &[ActionButton::Reload],
            Self::DoubtfulLink(..) => &[ActionButton::TakeLink],
            Self::LeftRoom => &[ActionButton::BringBack],
            Self::ResetQuestion | Self::ResignQuestion(_) => &[ActionButton::Yes, ActionButton::No],
            _ => return None,
        })
    }

    pub fn names_a_cell(&self) -> bool {
        match self {
            Self::Plain(Message::LinkRefused { error }) => error.names_a_cell(),
            notice => matches!(notice, Self::Preview(..)),
        }
    }
}
