//! What a live game has to say and offer under the board, and on the cards.

use super::connection::Reach;
use super::proposal::Wish;
use super::room::Room;
use super::series::Series;
use crate::app::session::Outcome;
use crate::app::{LiveView, Offer, Role, View};
use crate::i18n::{AllOf, LiveMessage, Mark, Message};
use crate::rules::Player;

/// Something that matters more than whose turn it is.
#[derive(Clone, PartialEq, Eq)]
pub struct Headline {
    pub message: Message,
    offers: &'static [Offer],
}

const YES_OR_NO: &[Offer] = &[Offer::Yes, Offer::No];

impl Headline {
    pub fn of(room: &Room, reach: Reach, is_resigning: bool) -> Option<Self> {
        let by_link: &[_] = match room.seat() {
            Some(_) => &[Offer::GoOnByLink],
            None => &[],
        };
        let (message, offers): (_, &[_]) = match (reach, &room.series) {
            (_, Some(series)) if is_resigning => {
                let players = series.session.settings().players();
                (LiveMessage::ConfirmResign { players }.into(), YES_OR_NO)
            }
            _ if room.has_met_newer_version => (LiveMessage::NewerVersion.into(), &[Offer::Reload]),
            (Reach::Unreachable, _) => (LiveMessage::Unreachable.into(), by_link),
            (Reach::Connected, Some(series)) => about_people(room, series, by_link)?,
            (Reach::Connected, None) if room.presence.is_settled => {
                (LiveMessage::NobodyThere.into(), &[])
            }
            _ => (Message::Connecting, &[]),
        };
        Some(Self { message, offers })
    }

    pub fn is_question(&self) -> bool {
        self.offers == YES_OR_NO
    }
}

fn about_people(
    room: &Room,
    series: &Series,
    by_link: &'static [Offer],
) -> Option<(Message, &'static [Offer])> {
    let away = Vec::from_iter(Player::all().filter(|&player| room.is_away(player)));
    let (count, session) = (series.free_seats().count(), &series.session);
    Some(match series.open_request().zip(room.seat()) {
        Some((request, seat)) if !request.has_agreed(seat) => {
            let player = request.by;
            let question = match request.wish {
                Wish::Undo(_) => LiveMessage::AsksToUndo { player },
                Wish::NewGame if session.status().is_over() => {
                    LiveMessage::AsksForRematch { player }
                }
                Wish::NewGame => LiveMessage::AsksToRestart { player },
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
                    &[Offer::Withdraw],
                ),
                Some(result) => (result.then(news), &[]),
                None => (news, by_link),
            }
        }
        Some(_) => (LiveMessage::AwaitingAnswer.into(), &[Offer::Withdraw]),
        None if count > 0 => {
            let you = room
                .seat()
                .map(|seat| LiveMessage::YouPlay { mark: Mark(seat) }.into());
            (
                Message::from(LiveMessage::SeatsFree { count }).then(you),
                &[Offer::Invite],
            )
        }
        None => return None,
    })
}

pub fn amend(view: &mut View, room: &Room, reach: Reach, headline: Option<&Headline>) {
    // A hint, a refusal and the like answer what the player has just done.
    let is_taken = view.is_notice || view.is_advice || view.is_thinking;
    let is_question = headline.is_some_and(Headline::is_question);
    match headline {
        Some(headline) if is_question || !is_taken && view.review.is_none() => {
            (view.message, view.offers) =
                (Some(headline.message.clone()), headline.offers.to_vec());
            (view.is_notice, view.is_advice) = (is_question, false);
        }
        _ if view.message.is_none() && view.review.is_none() => view.message = turn(room),
        _ => {}
    }
    let mut live = LiveView {
        is_loading: room.series.is_none() && view.message == Some(Message::Connecting),
        is_cut_off: matches!(reach, Reach::Unreachable),
        is_awaited: is_question,
        ..LiveView::default()
    };
    view.can_undo = false;
    if let Some(series) = &room.series {
        live.free_seats = series.free_seats().count();
        let playing = room
            .seat()
            .filter(|_| live.free_seats == 0 && !view.status.is_over());
        live.is_awaited |= playing == Some(series.session.mover());
        view.offers.extend(playing.map(|_| Offer::Resign));
        view.can_undo = room.seat().and_then(|seat| series.undo_for(seat)).is_some();
        amend_cards(view, room, series);
    }
    if !view.status.is_over() || !is_question && view.review.is_none() && view.offers.is_empty() {
        view.offers.push(Offer::Leave);
    }
    view.live = Some(live);
}

fn turn(room: &Room) -> Option<Message> {
    let session = &room.series.as_ref()?.session;
    let (player, count) = (session.mover(), room.watchers());
    let line = match room.seat() {
        seat if session.status().is_over() => return Outcome::told(session, seat),
        None => return Some(LiveMessage::Watching.into()),
        Some(seat) => {
            let you = Message::from(LiveMessage::YouPlay { mark: Mark(seat) });
            match seat == player {
                true => Message::YourTurn.then(session.guide().unwrap_or(you)),
                false => Message::from(LiveMessage::AwaitingMove { player }).then(you),
            }
        }
    };
    Some(line.then((count > 0).then(|| LiveMessage::Watchers { count }.into())))
}

fn amend_cards(view: &mut View, room: &Room, series: &Series) {
    let score = series.score();
    view.draws = score.draws;
    for card in &mut view.players {
        card.wins = score.wins[card.player.index()];
        if series.sitter(card.player).is_none() {
            card.role = Role::Free;
        } else if room.is_away(card.player) {
            card.role = Role::Away;
        }
    }
}
