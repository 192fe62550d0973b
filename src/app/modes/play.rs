//! A game that counts, with at least one person in it or finished.

use super::mode::{Offer, Prompt, Shown};
use super::turn::Turn;
use crate::app::context::{Context, Notice};
use crate::app::session::Outcome;
use crate::text::Message;

pub fn prompt(turn: &Turn, context: &Context) -> Prompt {
    turn.hint_or_draw(context).unwrap_or_else(|| {
        let offers = offers(turn, context);
        let help = help(turn, offers, context);
        help.map_or(Shown::Nothing, Shown::Help).with(offers)
    })
}

fn offers(turn: &Turn, context: &Context) -> &'static [Offer] {
    let (games, game) = (&context.games, &context.games.on_show);
    let is_unplayed = !game.session.has_a_person_moved();
    // Whoever opens a position has come to play that.
    let can_use_own =
        is_unplayed && game.origin.link().is_none() && games.departs_from_preferences();
    match context.notice {
        Some(Notice::LinkCopied { .. }) => &[Offer::CopyLink],
        Some(_) => &[],
        None if matches!(turn, Turn::Computer { .. }) => &[],
        None if is_unplayed && games.replaced_game().is_some() => match can_use_own {
            true => &[Offer::BringBack, Offer::UseOwnSettings],
            false => &[Offer::BringBack],
        },
        None if can_use_own => &[Offer::UseOwnSettings],
        None if game.origin.link().is_some() && game.is_away_from_link() && !game.is_unscored() => {
            match game.session.warning() {
                Some(_) => &[Offer::CopyLink],
                None => &[Offer::CopyLink, Offer::ReturnToLink],
            }
        }
        None => &[],
    }
}

fn help(turn: &Turn, offers: &[Offer], context: &Context) -> Option<Message> {
    let (game, session) = (&context.games.on_show, context.session());
    let is_by_column = session.settings().rules().outline().is_by_column;
    match (offers, turn.activity(context)) {
        // Two offers leave no room.
        ([_, _], _) => None,
        (_, Some(activity)) => Some(activity),
        _ if game.is_unscored() => {
            Outcome::told(session, None).map(|told| told.then(Message::Unscored))
        }
        _ if session.status().is_over() => Outcome::told(session, None),
        _ if session.has_a_person_moved() => session.guide(),
        ([Offer::BringBack], _) => Some(session.goal()),
        _ => {
            let invitation = session
                .guide()
                .unwrap_or(Message::Invitation { is_by_column });
            Some(invitation.then(session.goal()))
        }
    }
}
