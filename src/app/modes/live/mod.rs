//! A live game, as plain logic: bytes and the time come in as events, and bytes go out as effects.
//! `docs/architecture.md` describes the protocol. Only `awaiting` is in the first download.

mod awaiting;
mod cipher;
mod connection;
mod headline;
mod mirror;
mod mode;
mod mqtt;
mod note;
mod presence;
mod proposal;
mod room;
mod series;
#[cfg(test)]
mod tests;
mod visit;

pub use awaiting::{AwaitingLive, prompt};
pub use mode::Live;

/// Fills its argument with bytes that nobody can guess.
type Random = fn(&mut [u8]);

/// A browser, with all its tabs. It picks the number at random when it first enters a game.
type Device = u32;

fn random_bytes<const N: usize>(random: Random) -> [u8; N] {
    let mut bytes = [0; N];
    random(&mut bytes);
    bytes
}
