//! The browser's side of a live game: the socket, the clock, and what only such a game draws.

pub mod draw;
pub mod socket;
