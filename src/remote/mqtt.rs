//! One MQTT 5 session on one topic, in `mqtt-proto`'s packets. Nothing is acknowledged or queued,
//! as every message holds the whole game and is soon repeated.

use std::mem;

use mqtt_proto::v5::{
    Connect, ConnectReasonCode, Disconnect, ErrorV5, Header, LastWill, Packet, Publish, Subscribe,
    SubscribeReasonCode, SubscriptionOptions,
};
use mqtt_proto::{Pid, QoS, QosPid, TopicFilter, TopicName, total_len};

use super::cipher::MAX_SEALED_BYTES;
use super::refusal::Refusal;
use crate::i18n::RefusedThing;

/// The broker forgets a game this long after its last message.
const EXPIRY_SECONDS: u32 = 24 * 60 * 60;
/// A tab in the background may speak only once a minute.
const KEEP_ALIVE_SECONDS: u16 = 120;
/// With room for the topic and the properties.
const MAX_PACKET_BYTES: usize = MAX_SEALED_BYTES + 256;
/// The CONNACK of a broker that knows only MQTT 3.
const VERSION_REFUSED: [u8; 4] = [0x20, 2, 0, 1];

/// What the broker has said.
pub enum Incoming {
    Accepted,
    Subscribed,
    Message {
        payload: Vec<u8>,
        is_retained: bool,
    },
    /// It ends the session, with a refusal unless it is only busy or stopping.
    Ended(Option<Refusal>),
}

/// A broker's user name and password, which every visitor of the site can read.
#[derive(Clone, Debug)]
pub struct Login {
    /// The user name.
    pub user: String,
    /// The password, or an empty text for none.
    pub password: String,
}

pub struct Mqtt {
    /// The last level of the topic.
    name: String,
    /// A WebSocket's messages may begin and end anywhere in a packet.
    unread: Vec<u8>,
    /// What is still to come of a packet that is too large.
    to_skip: usize,
    /// What the broker has said of itself.
    can_retain: bool,
    max_packet_bytes: u32,
}

impl Mqtt {
    pub fn new(name: &str) -> Self {
        Self {
            name: name.into(),
            unread: Vec::new(),
            to_skip: 0,
            can_retain: true,
            max_packet_bytes: u32::MAX,
        }
    }

    /// The broker publishes the `will` when this session ends.
    pub fn connect(&self, client: &str, login: Option<&Login>, will: Vec<u8>) -> Option<Vec<u8>> {
        let mut connect = Connect::new(client.into(), KEEP_ALIVE_SECONDS);
        connect.properties.max_packet_size = Some(MAX_PACKET_BYTES as u32);
        connect.last_will = Some(LastWill::new(QoS::Level0, self.topic()?, will.into()));
        // By the game's name, a broker with no accounts can hold each client to its own game.
        connect.username = Some(login.map_or(&self.name, |it| &it.user).as_str().into());
        let password = login
            .map(|it| it.password.clone())
            .filter(|it| !it.is_empty());
        connect.password = password.map(Into::into);
        encode(connect.into())
    }

    pub fn subscribe(&self) -> Option<Vec<u8>> {
        let filter = TopicFilter::try_from(&*self.topic()?).ok()?;
        let options = SubscriptionOptions {
            // Or a fresh message could not be told from a kept one.
            retain_as_published: false,
            ..SubscriptionOptions::new(QoS::Level0)
        };
        let topics = vec![(filter, options)];
        encode(Subscribe::new(Pid::default(), topics).into())
    }

    pub fn publish(&self, payload: Vec<u8>, is_retained: bool) -> Option<Vec<u8>> {
        let mut publish = Publish::new(QosPid::Level0, self.topic()?, payload.into());
        publish.retain = is_retained && self.can_retain;
        publish.properties.message_expiry_interval = Some(EXPIRY_SECONDS);
        encode(publish.into())
    }

    /// A broker would end the session for a packet that is over its limit.
    pub fn check_size(&self, packet: &[u8]) -> Result<(), Refusal> {
        match packet.len() as u32 <= self.max_packet_bytes {
            true => Ok(()),
            false => Err(Refusal {
                thing: RefusedThing::Message,
                reason: format!("MaximumPacketSize {}", self.max_packet_bytes),
            }),
        }
    }

    pub fn read(&mut self, bytes: &[u8]) -> Vec<Incoming> {
        self.unread.extend(bytes);
        let mut incoming = Vec::new();
        loop {
            let skipped = self.to_skip.min(self.unread.len());
            self.unread.drain(..skipped);
            self.to_skip -= skipped;
            let length = match Header::decode(&self.unread) {
                Ok(header) => total_len(header.remaining_len as usize).unwrap_or(usize::MAX),
                Err(ErrorV5::Common(error)) if error.is_eof() => break,
                Err(_) => return vec![not_accepted(ConnectReasonCode::ProtocolError)],
            };
            if length > MAX_PACKET_BYTES {
                self.to_skip = length;
            } else if length <= self.unread.len() {
                let rest = self.unread.split_off(length);
                let packet = mem::replace(&mut self.unread, rest);
                incoming.extend(self.understand(&packet));
            } else {
                break;
            }
        }
        incoming
    }

    fn understand(&mut self, packet: &[u8]) -> Option<Incoming> {
        if packet == VERSION_REFUSED {
            return Some(not_accepted(ConnectReasonCode::UnsupportedProtocolVersion));
        }
        Some(match Packet::decode(packet).ok()?? {
            Packet::Connack(it) if it.reason_code == ConnectReasonCode::Success => {
                self.can_retain = it.properties.retain_available != Some(false);
                self.max_packet_bytes = it.properties.max_packet_size.unwrap_or(u32::MAX);
                Incoming::Accepted
            }
            Packet::Connack(it) => not_accepted(it.reason_code),
            Packet::Suback(it) => match *it.topics.first()? {
                SubscribeReasonCode::GrantedQoS0 => Incoming::Subscribed,
                code => Incoming::Ended(Refusal::of(RefusedThing::Topic, code as u8, &code)),
            },
            Packet::Publish(it) => Incoming::Message {
                payload: it.payload.into(),
                is_retained: it.retain,
            },
            Packet::Disconnect(Disconnect {
                reason_code: code, ..
            }) => Incoming::Ended(Refusal::of(RefusedThing::Session, code as u8, &code)),
            _ => return None,
        })
    }

    fn topic(&self) -> Option<TopicName> {
        format!("tictactoe/{}", self.name).as_str().try_into().ok()
    }
}

fn encode(packet: Packet) -> Option<Vec<u8>> {
    Some(packet.encode().ok()?.as_ref().to_vec())
}

fn not_accepted(code: ConnectReasonCode) -> Incoming {
    Incoming::Ended(Refusal::of(RefusedThing::Connection, code as u8, &code))
}
