//! What a player's actions mean in a live game, and keeping the room, the store and the socket in step.

use std::mem;

use super::banner::Banner;
use super::{mirror, view};
use crate::analysis::{Answer, SearchRequest};
use crate::app::context::{Context, Job, Notice, Screen};
use crate::app::effect::Effect;
use crate::app::event::{Event, GameEvent, LiveEvent};
use crate::app::play::screen::concerns_everyone;
use crate::app::play::{Play, turns};
use crate::app::view::View;
use crate::game::Session;
use crate::i18n::{LiveMessage, Mark, Message};
use crate::record::{Name, Names, Secret};
use crate::remote::{Connection, Device, MatchState, Offer, Random, Room, by_link, random_bytes};
use crate::rules::{Player, Seat, Seats};
use crate::store::{Key, Origin, Remote, SavedRoom, StoredGame};

/// While a banner waits, a notice gives way to it after this long.
const NOTICE_MS: u64 = 4000;

/// This tab's stay in the room of the game on the board.
pub struct RoomClient {
    play: Play,
    room: Room,
    connection: Connection,
    /// The packet that was last stored, and the match as it was last shown.
    saved: String,
    shown: Option<MatchState>,
    banner: Option<Banner>,
    /// The players who were said to have dropped out.
    missed: Vec<Player>,
    is_resigning: bool,
    notice_since_ms: Option<u64>,
}

fn new_room(named_as: Player, random: Random, context: &Context) -> Room {
    let name = context.preferences.names(Seats::default())[named_as.index()].take();
    Room::new(Device::from_le_bytes(random_bytes(random)), name)
}

/// Begins a live match with the game on the board, or with a new one if that is over.
pub fn invite(allows_hints: bool, random: Random, context: &mut Context) {
    let mut game = by_link::invited(context.game(), context.spare_id);
    if game.session.is_over() {
        game = by_link::rematch(&game);
    }
    let mut record = game.record().with_moves_of(game.session.position());
    (record.header.hides_hints, record.header.names) = (!allows_hints, Names::default());
    // A match by link keeps its games and its score.
    if context.game().remote.is_none() {
        record.header.id = context.spare_id;
    }
    let (id, session) = (record.header.id, Session::new(record.clone()));
    let next = if session.turn() == 0 {
        Player::A
    } else {
        session.mover()
    };
    let (seat, score) = (
        game.you().unwrap_or(next),
        game.match_score().unwrap_or_default(),
    );
    let mut room = new_room(context.game().named_as(seat), random, context);
    room.found(
        MatchState {
            earlier: score,
            ..MatchState::new(session)
        },
        seat,
    );
    let room = SavedRoom {
        secret: Secret(random_bytes(random)),
        first_game: id,
        packet: room.saved(),
    };
    let remote = Remote {
        you: Some(seat),
        score,
        shares_names: true,
        room: Some(room),
        ..Remote::default()
    };
    let live = StoredGame::new(id, record, Origin::EmptyBoard);
    context.begin(
        StoredGame {
            remote: Some(remote),
            ..live
        },
        None,
    );
    context.changed(LiveMessage::YouPlay { mark: Mark(seat) }.into());
}

impl RoomClient {
    pub fn new(secret: Secret, random: Random, context: &Context) -> Self {
        Self {
            play: Play::new(context),
            // Whoever plays alone at a device is Player A there, so that is their name.
            room: new_room(Player::A, random, context),
            connection: Connection::open(secret, random),
            saved: String::new(),
            shown: None,
            banner: None,
            missed: Vec::new(),
            is_resigning: false,
            notice_since_ms: None,
        }
    }

    fn keep_in_step(&mut self, stored: String, context: &mut Context) {
        // That is so after a reload, and when another tab has stored it.
        if stored != self.saved {
            self.room.restore(&stored);
        }
        mirror::show(&self.room, self.shown.as_ref(), context);
        self.shown.clone_from(&self.room.state);
        self.saved = self
            .shown
            .as_ref()
            .map(|_| self.room.saved())
            .unwrap_or_default();
        let room = context
            .table
            .game
            .remote
            .as_mut()
            .and_then(|it| it.room.as_mut());
        if let Some(room) = room.filter(|room| room.packet != self.saved) {
            room.packet.clone_from(&self.saved);
            context.store_game();
        }
        self.tell_of_returns(context);
        self.is_resigning &= !context.session().is_over();
        let banner = Banner::of(&self.room, self.connection.reach(), self.is_resigning);
        if let Some(new) = banner
            .as_ref()
            .filter(|&new| Some(new) != self.banner.as_ref())
        {
            context
                .notice
                .take_if(|it| matches!(it, Notice::Plain(_)) && self.notice_since_ms.is_some());
            context.say(new.message.clone());
        }
        self.banner = banner;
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
                context.say(LiveMessage::IsBack { player });
            } else if !was_missed && self.room.is_away(player) {
                self.missed.push(player);
            }
        }
    }

    fn take_own(&mut self, event: LiveEvent, context: &mut Context) {
        match event {
            LiveEvent::Socket(news, now_ms) => {
                self.connection.hear(news, now_ms, &mut self.room);
                let is_plain = matches!(context.notice, Some(Notice::Plain(_)));
                self.notice_since_ms = is_plain.then(|| self.notice_since_ms.unwrap_or(now_ms));
                let is_old = self
                    .notice_since_ms
                    .is_some_and(|since| now_ms >= since + NOTICE_MS);
                context.notice.take_if(|_| self.banner.is_some() && is_old);
            }
            LiveEvent::Resign => self.is_resigning = self.room.seat().is_some(),
            LiveEvent::Answer(is_yes) => match mem::take(&mut self.is_resigning) {
                true if is_yes => self.room.act(MatchState::resign),
                true => {}
                false => self.room.act(|state, seat| state.answer(seat, is_yes)),
            },
        }
    }

    /// Takes an event that in another game this device would settle alone.
    fn take_shared(&mut self, event: Event, context: &mut Context) {
        let refusal = match (event, self.room.seat()) {
            (Event::Press(press), seat) if seat.is_some() || context.session().is_over() => {
                let turn = context.session().turn();
                turns::press(press, context);
                if let Some(&cell) = context.session().position().moves().get(turn) {
                    self.is_resigning = false;
                    self.room.act(|state, seat| state.play(seat, cell));
                }
                return;
            }
            (_, None) if self.room.state.is_none() => return,
            (_, None) => LiveMessage::Watching,
            (Event::TakeDraw, _) => {
                turns::take_draw(context);
                return self.room.act(MatchState::take_draw);
            }
            (Event::Undo, Some(seat)) => {
                let offer = self
                    .room
                    .state
                    .as_ref()
                    .and_then(|state| state.undo_for(seat));
                return self.ask(offer, context);
            }
            (Event::Restart, _) => return self.ask(Some(Offer::NewGame), context),
            (Event::Game(GameEvent::Name(player, text)), Some(seat)) if player == seat => {
                return self.rename(seat, &text, context);
            }
            (Event::Game(GameEvent::Name(..)), _) => LiveMessage::OnlyOwnName,
            _ => LiveMessage::FixedWhileLive,
        };
        context.close_sheet();
        context.tell(refusal);
    }

    fn ask(&mut self, offer: Option<Offer>, context: &mut Context) {
        (context.notice, self.is_resigning) = (None, false);
        let has_free_seat = self
            .room
            .state
            .iter()
            .flat_map(MatchState::free_seats)
            .count()
            > 0;
        // Someone may have taken a seat unheard, and would not be asked.
        let is_in_the_dark = has_free_seat && !self.room.presence.has_heard(self.room.me);
        match offer {
            Some(_) if is_in_the_dark => context.say(LiveMessage::Unreachable),
            Some(offer) => self.room.act(|state, seat| state.ask(seat, offer)),
            None if context.session().undos_left() == Some(0) => context.say(Message::NoUndosLeft),
            None => context.say(Message::NothingToUndo),
        }
    }

    fn rename(&mut self, player: Player, text: &str, context: &mut Context) {
        let name = match Name::read(text) {
            Ok(name) => name,
            Err(error) => return context.effects.push(Effect::RefuseName(error)),
        };
        // It is kept for the next invitation, unless that would take another's name away.
        if context.preferences.names(Seats::default())[Player::A.index()].is_none() {
            context.prefer(Key::Name(Player::A, Seat::Human), &Name::text(&name));
        }
        self.room.act(|state, seat| state.rename(seat, name));
        context.close_sheet();
        context.say(Message::NameGiven {
            mark: Mark(player),
            player,
        });
    }
}

impl Screen for RoomClient {
    fn update(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Live(event) => self.take_own(event, context),
            _ if concerns_everyone(&event) => self.take_shared(event, context),
            _ => self.play.update(event, context),
        }
    }

    fn follow(&mut self, context: &mut Context) {
        if let Some(room) = context.game().room() {
            self.keep_in_step(room.packet.clone(), context);
        }
        self.play.follow(context);
    }

    fn is_live(&self) -> bool {
        true
    }

    fn job(&self, context: &Context) -> Option<Job> {
        self.play.job(context)
    }

    fn take_answer(&mut self, search: &SearchRequest, answer: Answer, context: &mut Context) {
        self.play.take_answer(search, answer, context);
    }

    fn view(&self, context: &Context) -> View {
        view::view(
            &self.play,
            &self.room,
            self.connection.reach(),
            self.banner.as_ref(),
            context,
        )
    }
}
