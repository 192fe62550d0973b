//! A live game until the code for it has arrived, or if it never does.

use crate::app::context::{Context, Notice};
use crate::app::modes::turn::Turn;
use crate::app::modes::{Modes, Offer, Prompt, Shown};
use crate::app::parts::LivePlay;
use crate::app::{Choice, Effect, Event, Failure, LiveView, Part, View};
use crate::i18n::Message;

#[derive(Default)]
pub enum AwaitingLive {
    #[default]
    Unasked,
    Loading,
    Failed(Failure),
}

/// What is said in a live game as in any other. Live play adds the rest.
pub fn prompt(turn: &Turn, context: &Context) -> Prompt {
    let activity = || turn.activity(context).map_or(Shown::Nothing, Shown::Help);
    turn.hint_or_draw(context)
        .unwrap_or_else(|| activity().with(&[]))
}

/// Whether it would change the game for the other players too.
pub(super) fn concerns_everyone(event: &Event) -> bool {
    use Choice::{Hints, Level, Opponents, Seat, Starter, Undos};
    matches!(
        event,
        Event::Press(_)
            | Event::TakeDraw
            | Event::Undo
            | Event::Redo
            | Event::Restart
            | Event::ResetScore
            | Event::PlayBothSides
            | Event::Name(..)
            | Event::Choose(Seat(..) | Opponents(_) | Level(_) | Starter(_) | Undos(_) | Hints(_))
    )
}

impl LivePlay for AwaitingLive {
    fn take(&mut self, event: Event, _: &mut Modes, context: &mut Context) -> Option<Event> {
        let is_live = context.games.on_show.room().is_some();
        match event {
            Event::Live(_) if context.has_relay => {
                context.effects.push(Effect::Load(Part::Live, event));
            }
            Event::PartMissing(failure) if is_live => {
                *self = Self::Failed(failure);
                context.say(Notice::PartMissing(failure).message());
            }
            Event::Retry if is_live => *self = Self::Unasked,
            _ if is_live && concerns_everyone(&event) => {}
            _ => return Some(event),
        }
        None
    }

    fn follow(&mut self, context: &mut Context) {
        match self {
            _ if context.games.on_show.room().is_none() => *self = Self::Unasked,
            Self::Unasked if context.has_relay => {
                *self = Self::Loading;
                let load = Effect::Load(Part::Live, Event::Refresh);
                context.effects.push(load);
            }
            _ => {}
        }
    }

    fn amend(&self, view: &mut View, context: &Context) {
        let game = &context.games.on_show;
        if game.room().is_none() {
            return;
        }
        (view.message, view.offers) = (Some(Message::Connecting), vec![Offer::Leave]);
        if let &Self::Failed(failure) = self {
            let notice = Notice::PartMissing(failure);
            view.message = Some(notice.message());
            view.offers.push(notice.offer().unwrap_or(Offer::Retry));
        } else if !context.has_relay {
            view.message = Some(Message::NoLivePlay);
        }
        let is_loading = matches!(view.message, Some(Message::Connecting));
        view.offers.extend(
            game.you()
                .filter(|_| !is_loading)
                .map(|_| Offer::GoOnByLink),
        );
        view.live = Some(LiveView {
            is_loading,
            ..LiveView::default()
        });
    }
}
