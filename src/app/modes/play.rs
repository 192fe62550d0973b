//! A game that counts, with at least one person in it or finished.

use super::mode::{Offer, Prompt, Shown};
use super::turn::{Playing, Turn};
use crate::app::context::{Context, Notice};
use crate::text::Message;

pub struct Play(pub Turn);

impl Playing for Play {
    fn turn(&self) -> &Turn {
        &self.0
    }

    fn turn_mut(&mut self) -> &mut Turn {
        &mut self.0
    }

    fn prompt(&self, context: &Context) -> Prompt {
        let can_take_draw = context.session().can_take_draw();
        match self.0.hint_shown() {
            Some(hint) if can_take_draw => hint.with(&[Offer::TakeDraw]),
            Some(hint) => hint.with(&[]),
            None if can_take_draw => Shown::from(Message::NoLineLeft).with(&[Offer::TakeDraw]),
            None => {
                let offers = self.offers(context);
                self.help(offers, context)
                    .map_or(Shown::Nothing, Shown::Help)
                    .with(offers)
            }
        }
    }
}

impl Play {
    fn offers(&self, context: &Context) -> &'static [Offer] {
        let (games, game) = (&context.games, &context.games.on_show);
        match context.notice {
            Some(Notice::LinkCopied) => &[Offer::CopyLink],
            Some(_) => &[],
            None if matches!(self.0, Turn::Computer { .. }) => &[],
            None if !game.session.has_a_person_moved() && games.replaced_game().is_some() => {
                &[Offer::BringBack]
            }
            None if game.origin.link().is_some()
                && game.is_away_from_link()
                && !game.is_unscored() =>
            {
                &[Offer::CopyLink, Offer::ReturnToLink]
            }
            None => &[],
        }
    }

    fn help(&self, offers: &[Offer], context: &Context) -> Option<Message> {
        let (game, session) = (&context.games.on_show, context.session());
        let goal = Message::Goal {
            in_a_row: session.settings().in_a_row(),
        };
        match (offers, self.0.activity(context)) {
            // Two offers leave no room.
            ([_, _], _) => None,
            (_, Some(activity)) => Some(activity),
            _ if game.is_unscored() => Some(Message::Unscored),
            _ if session.status().is_over() => Some(Message::PlayAgain),
            _ if session.has_a_person_moved() => None,
            ([Offer::BringBack], _) => Some(goal),
            _ => Some(Message::Invitation.then(goal)),
        }
    }
}
