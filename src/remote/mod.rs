//! A match between devices: its seats, its games and its score, which a link or the broker
//! carries. It is plain logic: bytes and the time come in, and bytes go out.

pub(crate) mod by_link;
mod cipher;
mod connection;
mod match_state;
mod mqtt;
mod packet;
mod presence;
mod proposal;
mod refusal;
mod requests;
mod room;
mod seat;
#[cfg(test)]
mod tests;

pub(crate) use connection::{Connection, Reach};
pub use connection::{SocketNews, SocketOrder};
pub(crate) use match_state::MatchState;
pub use mqtt::Login;
pub(crate) use proposal::{Offer, Players, Proposal};
pub(crate) use refusal::Refusal;
pub(crate) use room::Room;

/// Fills its argument with bytes that nobody can guess.
pub type Random = fn(&mut [u8]);

/// A browser, with all its tabs. It picks the number at random when it first enters a match.
pub(crate) type Device = u32;

pub(crate) fn random_bytes<const N: usize>(random: Random) -> [u8; N] {
    let mut bytes = [0; N];
    random(&mut bytes);
    bytes
}
