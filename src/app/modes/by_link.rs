//! A game with a friend on another device, who sends a link for each move.

use super::mode::{Offer, Prompt, Shown};
use super::turn::Turn;
use crate::app::context::Context;
use crate::app::save::SavedGame;
use crate::app::session::Outcome;
use crate::i18n::Message;

pub fn prompt(turn: &Turn, context: &Context) -> Prompt {
    let mut prompt = turn
        .hint_or_draw(context)
        .unwrap_or_else(|| Shown::Help(help(turn, context)).with(&[]));
    if has_news(context) {
        prompt.offers.push(Offer::SendLink);
    }
    if !context.session().status().is_over() {
        prompt.offers.push(Offer::PlayBothSides);
    }
    prompt
}

/// Whether nobody has a seat yet.
fn is_unbegun(game: &SavedGame) -> bool {
    game.you().is_none() && game.remote.as_ref().is_some_and(|it| it.friend.is_none())
}

/// Whether the friend may still lack the position. Sending it twice does no harm.
fn has_news(context: &Context) -> bool {
    let game = &context.games.on_show;
    let is_empty = game.session.turn() == 0 && game.awaits_friend() && game.you().is_some();
    is_unbegun(game) || is_empty || game.moved_last() || game.session.has_ended_early()
}

fn help(turn: &Turn, context: &Context) -> Message {
    let (game, session) = (&context.games.on_show, context.session());
    let reminder = has_news(context).then_some(Message::SendToFriend);
    match (Outcome::told(session, game.you()), reminder) {
        (Some(result), reminder) => result.then(reminder),
        (None, Some(reminder)) => {
            reminder.then(is_unbegun(game).then_some(Message::FriendMayStart))
        }
        _ if game.awaits_friend() => Message::AwaitLink {
            player: session.mover(),
        },
        _ => {
            let last_move = session.turn().checked_sub(1).map(|it| session.news_of(it));
            let next = turn.activity(context).or(session.guide());
            let next = next.unwrap_or(Message::YourTurn);
            match last_move {
                Some(last_move) => last_move.then(next),
                None => next.then(session.goal()),
            }
        }
    }
}
