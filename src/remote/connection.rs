//! Keeps a room connected to the broker: opens, watches and reopens the socket, and seals and opens
//! what goes through it.

use std::mem;

use super::cipher::Cipher;
use super::mqtt::{Incoming, Login, Mqtt};
use super::refusal::Refusal;
use super::room::Room;
use super::{Random, random_bytes};
use crate::record::Secret;

/// How often a device speaks, if only to say that it is there.
const BEAT_MS: u64 = 4000;
/// The broker sends a device its own messages too. After so many beats with none, the line is dead.
const MAX_UNANSWERED_BEATS: u8 = 2;
const PATIENCE_MS: u64 = 8000;
/// The pause after so many failures in a row. The last one holds for any more.
const RETRY_MS: [u64; 4] = [0, 500, 1500, 3500];

/// What became of the WebSocket to the broker.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketNews {
    /// It can be written to.
    Opened,
    /// These bytes have come.
    Received(Vec<u8>),
    /// It has closed, or could not be opened.
    Closed,
    /// Nothing has happened, but time has passed.
    Tick,
}

/// What is wanted of the WebSocket to the broker.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketOrder {
    /// Open a new one.
    Open,
    /// Send these bytes.
    Send(Vec<u8>),
    /// Close it, and report no more of it.
    Close,
}

#[derive(Clone, Copy)]
enum State {
    Down,
    Opening,
    Up { unanswered_beats: u8 },
}

/// How the connection stands, to a player.
#[derive(Clone, PartialEq, Eq)]
pub enum Reach {
    Connecting,
    Connected,
    Unreachable,
    /// Nothing more is tried until the player asks for that.
    Refused(Refusal),
    /// The site has no broker, so only links carry the match.
    NoRelay,
}

impl Reach {
    pub fn is_cut_off(&self) -> bool {
        !matches!(self, Self::Connecting | Self::Connected)
    }
}

pub struct Connection {
    cipher: Cipher,
    mqtt: Mqtt,
    login: Option<Login>,
    random: Random,
    refusal: Option<Refusal>,
    state: State,
    /// When that state next needs attention. `None` until the time is known.
    due_ms: Option<u64>,
    failures: usize,
    orders: Vec<SocketOrder>,
}

impl Connection {
    pub fn open(secret: Secret, login: Option<Login>, random: Random) -> Self {
        let cipher = Cipher::new(secret);
        Self {
            mqtt: Mqtt::new(&cipher.name),
            cipher,
            login,
            random,
            refusal: None,
            state: State::Opening,
            due_ms: None,
            failures: 0,
            orders: vec![SocketOrder::Open],
        }
    }

    pub fn reach(&self) -> Reach {
        match (&self.refusal, self.state, self.failures) {
            (Some(refusal), ..) => Reach::Refused(refusal.clone()),
            (_, State::Up { .. }, _) => Reach::Connected,
            (.., 0) => Reach::Connecting,
            _ => Reach::Unreachable,
        }
    }

    /// Connects again after a refusal.
    pub fn retry(&mut self) {
        if self.refusal.take().is_some() {
            (self.failures, self.due_ms) = (0, Some(0));
        }
    }

    /// A background tab's timers are slow and its messages are not, so any news also keeps time.
    pub fn hear(&mut self, news: SocketNews, now_ms: u64, room: &mut Room) {
        match news {
            SocketNews::Opened => {
                let client = u64::from_le_bytes(random_bytes(self.random));
                let will = self.cipher.seal(&room.farewell(), self.random);
                let client = format!("{client:016x}");
                self.send(self.mqtt.connect(&client, self.login.as_ref(), will));
            }
            SocketNews::Received(bytes) => {
                for incoming in self.mqtt.read(&bytes) {
                    self.take(incoming, now_ms, room);
                }
            }
            SocketNews::Closed => self.close(now_ms, room),
            SocketNews::Tick => {}
        }
        if now_ms >= *self.due_ms.get_or_insert(now_ms + PATIENCE_MS) && self.refusal.is_none() {
            self.attend(now_ms, room);
        }
    }

    /// What is wanted of the socket, with whatever the room has to say.
    pub fn take_orders(&mut self, room: &mut Room) -> Vec<SocketOrder> {
        if self.reach() == Reach::Connected
            && let Some(text) = room.take_speech()
        {
            // A watcher's packet must not replace the one that the broker keeps.
            let (sealed, is_retained) =
                (self.cipher.seal(&text, self.random), room.seat().is_some());
            let packet = self.mqtt.publish(sealed, is_retained);
            self.refusal = (packet.as_ref()).and_then(|it| self.mqtt.check_size(it).err());
            match self.refusal {
                Some(_) => self.close(0, room),
                None => self.send(packet),
            }
        }
        mem::take(&mut self.orders)
    }

    fn take(&mut self, incoming: Incoming, now_ms: u64, room: &mut Room) {
        match (incoming, &mut self.state) {
            (Incoming::Accepted, State::Opening) => self.send(self.mqtt.subscribe()),
            (Incoming::Subscribed, State::Opening) => {
                self.enter(
                    State::Up {
                        unanswered_beats: 0,
                    },
                    now_ms + BEAT_MS,
                );
                room.greet();
            }
            (
                Incoming::Message {
                    payload,
                    is_retained,
                },
                state,
            ) => {
                if let State::Up { unanswered_beats } = state {
                    // Only now, as a broker may accept a client and then refuse its messages.
                    (*unanswered_beats, self.failures) = (0, 0);
                }
                if let Some(text) = self.cipher.open(&payload) {
                    room.hear(&text, is_retained);
                }
            }
            (Incoming::Ended(refusal), State::Opening | State::Up { .. }) => {
                self.refusal = refusal;
                self.close(now_ms, room);
            }
            _ => {}
        }
    }

    fn attend(&mut self, now_ms: u64, room: &mut Room) {
        match self.state {
            State::Down => {
                self.mqtt = Mqtt::new(&self.cipher.name);
                self.orders.push(SocketOrder::Open);
                self.enter(State::Opening, now_ms + PATIENCE_MS);
            }
            State::Up { unanswered_beats } if unanswered_beats < MAX_UNANSWERED_BEATS => {
                let unanswered_beats = unanswered_beats + 1;
                self.enter(State::Up { unanswered_beats }, now_ms + BEAT_MS);
                room.beat();
            }
            _ => self.close(now_ms, room),
        }
    }

    fn close(&mut self, now_ms: u64, room: &mut Room) {
        let was_working =
            matches!(self.state, State::Up { .. }) && room.presence.has_heard(room.me);
        self.failures += usize::from(!was_working);
        self.orders.push(SocketOrder::Close);
        self.enter(
            State::Down,
            now_ms + RETRY_MS[self.failures.min(RETRY_MS.len() - 1)],
        );
        room.presence.forget();
    }

    fn enter(&mut self, state: State, due_ms: u64) {
        (self.state, self.due_ms) = (state, Some(due_ms));
    }

    fn send(&mut self, packet: Option<Vec<u8>>) {
        self.orders.extend(packet.map(SocketOrder::Send));
    }
}
