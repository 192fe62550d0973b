//! What a player's actions mean in a live game, and keeping the room, the save and the socket in step.

use std::mem;

use super::connection::Connection;
use super::headline::{self, Headline};
use super::proposal::Wish;
use super::room::Room;
use super::series::Series;
use super::{Random, mirror};
use crate::app::actions::turns;
use crate::app::context::{Context, Notice};
use crate::app::modes::Modes;
use crate::app::save::{Item, SavedRoom};
use crate::app::{Effect, Event, LiveEvent, View};
use crate::i18n::{LiveMessage, Mark, Message, Name};
use crate::notation::Secret;
use crate::rules::{Player, Seat, Seats};

/// While a headline waits, a notice gives way to it after this long.
const NOTICE_MS: u64 = 4000;

/// This tab's stay in the room of the game on show.
pub struct Visit {
    room: Room,
    connection: Connection,
    /// The room as it was last saved, and as it was last shown.
    saved: SavedRoom,
    shown: Option<Series>,
    headline: Option<Headline>,
    /// Those who were said to have dropped out.
    missed: Vec<Player>,
    is_resigning: bool,
    notice_since_ms: Option<u64>,
}

impl Visit {
    pub fn new(room: Room, secret: Secret, random: Random) -> Self {
        Self {
            room,
            connection: Connection::open(secret, random),
            saved: SavedRoom {
                secret,
                state: String::new(),
            },
            shown: None,
            headline: None,
            missed: Vec::new(),
            is_resigning: false,
            notice_since_ms: None,
        }
    }

    pub fn secret(&self) -> Secret {
        self.saved.secret
    }

    pub fn amend(&self, view: &mut View) {
        headline::amend(
            view,
            &self.room,
            self.connection.reach(),
            self.headline.as_ref(),
        );
    }

    pub fn follow(&mut self, stored: SavedRoom, context: &mut Context) {
        if stored != self.saved {
            self.room.restore(&stored.state);
        }
        mirror::show(&self.room, self.shown.as_ref(), context);
        self.shown.clone_from(&self.room.series);
        self.saved.state = self.room.saved();
        if let Some(remote) = context
            .games
            .on_show
            .remote
            .as_mut()
            .filter(|_| stored != self.saved)
        {
            remote.live = Some(self.saved.clone());
            context.games.store();
        }
        self.tell_of_returns(context);
        self.is_resigning &= !context.session().status().is_over();
        let headline = Headline::of(&self.room, self.connection.reach(), self.is_resigning);
        if let Some(new) = headline
            .as_ref()
            .filter(|&new| Some(new) != self.headline.as_ref())
        {
            context.notice.take_if(|notice| {
                matches!(notice, Notice::Plain(_)) && self.notice_since_ms.is_some()
            });
            context.say(new.message.clone());
        }
        self.headline = headline;
        let orders = self.connection.take_orders(&mut self.room);
        context
            .effects
            .extend(orders.into_iter().map(Effect::Socket));
    }

    fn tell_of_returns(&mut self, context: &mut Context) {
        for player in Player::all() {
            let was_missed = self.missed.contains(&player);
            if was_missed && self.room.has_heard(player) {
                self.missed.retain(|&it| it != player);
                context.say(LiveMessage::IsBack { player }.into());
            } else if !was_missed && self.room.is_away(player) {
                self.missed.push(player);
            }
        }
    }

    pub fn take_own(&mut self, event: LiveEvent, context: &mut Context) {
        match event {
            LiveEvent::Socket(news, now_ms) => {
                self.connection.hear(news, now_ms, &mut self.room);
                self.age_notice(now_ms, context);
            }
            LiveEvent::Resign => self.is_resigning = self.room.seat().is_some(),
            LiveEvent::Answer(is_yes) => match mem::take(&mut self.is_resigning) {
                true if is_yes => self.room.act(Series::resign),
                true => {}
                false => self.room.act(|series, seat| series.answer(seat, is_yes)),
            },
            LiveEvent::Begin { .. } => {}
        }
    }

    fn age_notice(&mut self, now_ms: u64, context: &mut Context) {
        let is_plain = matches!(context.notice, Some(Notice::Plain(_)));
        self.notice_since_ms = is_plain.then(|| self.notice_since_ms.unwrap_or(now_ms));
        if self.headline.is_some()
            && self
                .notice_since_ms
                .is_some_and(|since| now_ms >= since + NOTICE_MS)
        {
            context.notice = None;
        }
    }

    /// An event that in another game this device would settle alone.
    pub fn take_shared(&mut self, event: Event, modes: &mut Modes, context: &mut Context) {
        let refusal = match (event, self.room.seat()) {
            (Event::Press(press), seat)
                if seat.is_some() || context.session().status().is_over() =>
            {
                let turn = context.session().turn();
                modes.active_mut().press(press, context);
                if let Some(&cell) = context.session().moves().get(turn) {
                    self.is_resigning = false;
                    self.room.act(|series, seat| series.play(seat, cell));
                }
                return;
            }
            (_, None) if self.room.series.is_none() => return,
            (_, None) => LiveMessage::Watching,
            (Event::TakeDraw, _) => {
                turns::take_draw(context);
                return self.room.act(Series::take_draw);
            }
            (Event::Undo, Some(seat)) => {
                let wish = self
                    .room
                    .series
                    .as_ref()
                    .and_then(|series| series.undo_for(seat));
                return self.ask(wish, context);
            }
            (Event::Restart, _) => return self.ask(Some(Wish::NewGame), context),
            (Event::Name(player, text), Some(seat)) if player == seat => {
                return self.rename(seat, &text, context);
            }
            (Event::Name(..), _) => LiveMessage::OnlyOwnName,
            _ => LiveMessage::FixedWhileLive,
        };
        context.effects.push(Effect::ShowBoard);
        context.say_and_show(Notice::Plain(refusal.into()));
    }

    fn ask(&mut self, wish: Option<Wish>, context: &mut Context) {
        (context.notice, self.is_resigning) = (None, false);
        let has_free_seat = self.room.series.iter().flat_map(Series::free_seats).count() > 0;
        // Someone may have taken a seat unheard, and would not be asked.
        let is_in_the_dark = has_free_seat && !self.room.presence.has_heard(self.room.me);
        match wish {
            Some(_) if is_in_the_dark => context.say(LiveMessage::Unreachable.into()),
            Some(wish) => self.room.act(|series, seat| series.ask(seat, wish)),
            None if context.session().game().undos_left() == Some(0) => {
                context.say(Message::NoUndosLeft)
            }
            None => context.say(Message::NothingToUndo),
        }
    }

    fn rename(&mut self, player: Player, text: &str, context: &mut Context) {
        let name = match Name::read(text) {
            Ok(name) => name,
            Err(reason) => return context.effects.push(Effect::RefuseName(reason)),
        };
        // For the next invitation, unless that would take another's name away.
        if context.games.profile.names(Seats::default())[Player::A.index()].is_none() {
            context
                .games
                .change_profile(Item::Name(Player::A, Seat::Human, name.clone()));
        }
        self.room.act(|series, seat| series.rename(seat, name));
        context.effects.push(Effect::ShowBoard);
        context.say(Message::NameGiven {
            mark: Mark(player),
            player,
        });
    }
}
