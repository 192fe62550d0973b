//! The entry point of live play: it begins a live game, and visits the room of the game on show.

use super::awaiting::concerns_everyone;
use super::room::Room;
use super::series::Series;
use super::visit::Visit;
use super::{Device, Random, random_bytes};
use crate::app::context::Context;
use crate::app::modes::Modes;
use crate::app::parts::LivePlay;
use crate::app::save::{Remote, SavedGame, SavedRoom};
use crate::app::{Effect, Event, LiveEvent, Session, SocketOrder, View};
use crate::i18n::{LiveMessage, Mark};
use crate::notation::{Link, Secret};
use crate::rules::{Player, Seats};

pub struct Live {
    random: Random,
    visit: Option<Visit>,
}

impl Live {
    pub fn new(random: Random) -> Self {
        Self {
            random,
            visit: None,
        }
    }

    fn new_room(&self, named_as: Player, context: &Context) -> Room {
        let name = context.games.profile.names(Seats::default())[named_as.index()].take();
        Room::new(Device::from_le_bytes(random_bytes(self.random)), name)
    }

    fn begin(&self, allows_hints: bool, context: &mut Context) {
        let game = context.games.to_invite_to();
        let turn = if game.session.status().is_over() {
            0
        } else {
            game.session.turn()
        };
        let link = Link {
            hides_hints: !allows_hints,
            ..game.session.link_at(turn)
        };
        let Ok(session) = Session::open(&link) else {
            return;
        };
        let seat = game.you().unwrap_or(if turn == 0 {
            Player::A
        } else {
            session.mover()
        });
        let mut room = self.new_room(context.games.on_show.named_as(seat), context);
        room.found(Series::new(session.clone()), seat);
        let (secret, state) = (Secret(random_bytes(self.random)), room.saved());
        let remote = Remote {
            you: Some(seat),
            friend: None,
            live: Some(SavedRoom { secret, state }),
        };
        let id = u32::from_le_bytes(random_bytes(self.random));
        context
            .games
            .begin(SavedGame::new_remote(id, session, remote));
        context.changed(LiveMessage::YouPlay { mark: Mark(seat) }.into());
    }
}

impl LivePlay for Live {
    fn take(&mut self, event: Event, modes: &mut Modes, context: &mut Context) -> Option<Event> {
        match (event, &mut self.visit) {
            (Event::Live(LiveEvent::Begin { allows_hints }), None) => {
                self.begin(allows_hints, context)
            }
            (Event::Live(event), Some(visit)) => visit.take_own(event, context),
            (event, Some(visit)) if concerns_everyone(&event) => {
                visit.take_shared(event, modes, context)
            }
            (event, _) => return Some(event),
        }
        None
    }

    fn follow(&mut self, context: &mut Context) {
        let stored = context.games.on_show.room().cloned();
        let secret = stored.as_ref().map(|room| room.secret);
        if self
            .visit
            .take_if(|visit| Some(visit.secret()) != secret)
            .is_some()
        {
            context.effects.push(Effect::Socket(SocketOrder::Close));
        }
        let Some(stored) = stored else {
            return;
        };
        let mut visit = self.visit.take().unwrap_or_else(|| {
            // Whoever plays alone at a device is Player A there, so that is their name.
            Visit::new(
                self.new_room(Player::A, context),
                stored.secret,
                self.random,
            )
        });
        visit.follow(stored, context);
        self.visit = Some(visit);
    }

    fn amend(&self, view: &mut View, _: &Context) {
        if let Some(visit) = &self.visit {
            visit.amend(view);
        }
    }
}
