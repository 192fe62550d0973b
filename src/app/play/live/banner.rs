use crate::app::view::ActionButton::{self, *};
use crate::game::Outcome;
use crate::i18n::{AllOf, LiveMessage, Mark, Message};
use crate::remote::{MatchState, Offer, Reach, Room};
use crate::rules::Player;

/// Something that matters more than whose turn it is.
#[derive(Clone, PartialEq, Eq)]
pub struct Banner {
    pub message: Message,
    pub buttons: &'static [ActionButton],
}

const YES_OR_NO: &[ActionButton] = &[Yes, No];

impl Banner {
    pub fn of(room: &Room, reach: Reach, is_resigning: bool) -> Option<Self> {
        let by_link: &[_] = match room.seat() {
            Some(_) => &[GoOnByLink],
            None => &[],
        };
        let (message, buttons): (_, &[_]) = match (reach, &room.state) {
            (_, Some(state)) if is_resigning => {
                let players = state.session.settings().players();
                (LiveMessage::ConfirmResign { players }.into(), YES_OR_NO)
            }
            _ if room.has_met_newer_version => (LiveMessage::NewerVersion.into(), &[Reload]),
            (Reach::Unreachable, _) => (LiveMessage::Unreachable.into(), by_link),
            (Reach::Connected, Some(state)) => about_people(room, state, by_link)?,
            (Reach::Connected, None) if room.presence.is_settled => {
                (LiveMessage::NobodyThere.into(), &[])
            }
            _ => (Message::Connecting, &[]),
        };
        Some(Self { message, buttons })
    }

    pub fn is_question(&self) -> bool {
        self.buttons == YES_OR_NO
    }
}

fn about_people(
    room: &Room,
    state: &MatchState,
    by_link: &'static [ActionButton],
) -> Option<(Message, &'static [ActionButton])> {
    let away = Vec::from_iter(Player::all().filter(|&player| room.is_away(player)));
    let (count, session) = (state.free_seats().count(), &state.session);
    Some(match state.open_request().zip(room.seat()) {
        Some((request, seat)) if !request.has_agreed(seat) => {
            let player = request.by;
            let question = match request.offer {
                Offer::Undo(_) => LiveMessage::AsksToUndo { player },
                Offer::NewGame if session.status().is_over() => {
                    LiveMessage::AsksForRematch { player }
                }
                Offer::NewGame => LiveMessage::AsksToRestart { player },
            };
            (question.into(), YES_OR_NO)
        }
        asked if !away.is_empty() => {
            let news = Message::from(LiveMessage::DroppedOut {
                count: away.len(),
                players: AllOf(away),
            });
            match Outcome::told(session, room.seat()) {
                _ if asked.is_some() => (
                    news.then(Message::from(LiveMessage::AwaitingAnswer)),
                    &[Withdraw],
                ),
                Some(result) => (result.then(news), &[]),
                None => (news, by_link),
            }
        }
        Some(_) => (LiveMessage::AwaitingAnswer.into(), &[Withdraw]),
        None if count > 0 => {
            let you = room
                .seat()
                .map(|seat| LiveMessage::YouPlay { mark: Mark(seat) }.into());
            (
                Message::from(LiveMessage::SeatsFree { count }).then(you),
                &[Invite],
            )
        }
        None => return None,
    })
}
