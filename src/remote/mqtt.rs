//! One MQTT 5 session on one topic, in `mqtt-proto`'s packets. Nothing is acknowledged or queued,
//! as every message holds the whole game and is soon repeated.

use std::mem;

use mqtt_proto::v5::{
    Connect, ConnectReasonCode, ErrorV5, Header, LastWill, Packet, Publish, Subscribe,
    SubscribeReasonCode, SubscriptionOptions,
};
use mqtt_proto::{Pid, QoS, QosPid, TopicFilter, TopicName, total_len};

use super::cipher::MAX_SEALED_BYTES;

/// The broker forgets a game this long after its last message.
const EXPIRY_SECONDS: u32 = 24 * 60 * 60;
/// A tab in the background may speak only once a minute.
const KEEP_ALIVE_SECONDS: u16 = 120;
/// With room for the topic and the properties.
const MAX_PACKET_BYTES: usize = MAX_SEALED_BYTES + 256;

/// What the broker has said.
pub enum Incoming {
    Accepted,
    Subscribed,
    Message {
        payload: Vec<u8>,
        is_retained: bool,
    },
    /// It has refused something, or does not speak MQTT.
    Refused,
}

pub struct Mqtt {
    /// The last level of the topic.
    name: String,
    /// A WebSocket's messages may begin and end anywhere in a packet.
    unread: Vec<u8>,
    /// What is still to come of a packet that is too large.
    to_skip: usize,
}

impl Mqtt {
    pub fn new(name: &str) -> Self {
        Self {
            name: name.into(),
            unread: Vec::new(),
            to_skip: 0,
        }
    }

    /// The broker publishes the `will` when this session ends.
    pub fn connect(&self, client: &str, will: Vec<u8>) -> Option<Vec<u8>> {
        let mut connect = Connect::new(client.into(), KEEP_ALIVE_SECONDS);
        connect.properties.max_packet_size = Some(MAX_PACKET_BYTES as u32);
        connect.last_will = Some(LastWill::new(QoS::Level0, self.topic()?, will.into()));
        // By this a broker can hold each client to its own game.
        connect.username = Some(self.name.as_str().into());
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
        publish.retain = is_retained;
        publish.properties.message_expiry_interval = Some(EXPIRY_SECONDS);
        encode(publish.into())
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
                Err(_) => return vec![Incoming::Refused],
            };
            if length > MAX_PACKET_BYTES {
                self.to_skip = length;
            } else if length <= self.unread.len() {
                let rest = self.unread.split_off(length);
                incoming.extend(understand(&mem::replace(&mut self.unread, rest)));
            } else {
                break;
            }
        }
        incoming
    }

    fn topic(&self) -> Option<TopicName> {
        format!("tictactoe/{}", self.name).as_str().try_into().ok()
    }
}

fn encode(packet: Packet) -> Option<Vec<u8>> {
    Some(packet.encode().ok()?.as_ref().to_vec())
}

fn understand(packet: &[u8]) -> Option<Incoming> {
    Some(match Packet::decode(packet).ok()?? {
        Packet::Connack(it) if it.reason_code == ConnectReasonCode::Success => Incoming::Accepted,
        Packet::Suback(it) if it.topics == [SubscribeReasonCode::GrantedQoS0] => {
            Incoming::Subscribed
        }
        Packet::Publish(it) => Incoming::Message {
            payload: it.payload.into(),
            is_retained: it.retain,
        },
        Packet::Connack(_) | Packet::Suback(_) | Packet::Disconnect(_) => Incoming::Refused,
        _ => return None,
    })
}
