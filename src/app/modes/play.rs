//! A game that counts, with at least one person in it or finished.

use super::mode::{Offer, Prompt, Shown};
use super::turn::Turn;
use crate::app::context::{Context, Notice};
use crate::app::save::Import;
use crate::app::session::Outcome;
use crate::app::view::can_flip;
use crate::i18n::Message;

pub fn prompt(turn: &Turn, context: &Context) -> Prompt {
    turn.hint_or_draw(context).unwrap_or_else(|| {
        let mut offers = offers(turn, context).to_vec();
        let game = &context.games.on_show;
        if game.import.is_some() && !game.is_away_from_link() {
            // Two fit, or one beside a notice or a result.
            let room = 2 - usize::from(context.notice.is_some() || game.is_unscored());
            offers = offers_for_import(context)
                .chain(offers)
                .take(room)
                .collect();
        }
        let help = help(turn, &offers, context);
        help.map_or(Shown::Nothing, Shown::Help).with(&offers)
    })
}

fn offers_for_import(context: &Context) -> impl Iterator<Item = Offer> {
    let (games, game) = (&context.games, &context.games.on_show);
    let may_be_upside_down = game.import == Some(Import::MoveList)
        && !games.profile.counts_from_bottom
        && can_flip(game.session.position());
    let lacks_review = game.can_be_reviewed() && !game.session.status().is_over();
    let review = lacks_review.then_some(Offer::Review);
    review
        .into_iter()
        .chain(may_be_upside_down.then_some(Offer::RowsFromBottom))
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
        _ if game.is_unscored() && game.import.is_none() => {
            Outcome::told(session, None).map(|told| told.then(Message::Unscored))
        }
        _ if session.status().is_over() => Outcome::told(session, None),
        _ if session.has_a_person_moved() => session.guide(),
        ([Offer::BringBack | Offer::Review | Offer::RowsFromBottom], _) => Some(session.goal()),
        _ => {
            let invitation = session
                .guide()
                .unwrap_or(Message::Invitation { is_by_column });
            Some(invitation.then(session.goal()))
        }
    }
}
