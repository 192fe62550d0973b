//! What a broker has refused. Unlike an outage, that will not pass by itself.

use std::fmt::Debug;

use crate::i18n::RefusedThing;

/// MQTT 5's reason codes for an orderly end, and for a broker that is busy, stopping or tired of
/// waiting. They mean the same in every packet.
const PASSING: [u8; 10] = [0x00, 0x04, 0x88, 0x89, 0x8b, 0x8d, 0x8e, 0x96, 0x9f, 0xa0];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    pub thing: RefusedThing,
    /// The reason code's name, for whoever runs the broker.
    pub reason: String,
}

impl Refusal {
    /// `None` if it is worth trying again.
    pub fn of(thing: RefusedThing, code: u8, name: &dyn Debug) -> Option<Self> {
        let reason = format!("{name:?}");
        (!PASSING.contains(&code)).then_some(Self { thing, reason })
    }
}
