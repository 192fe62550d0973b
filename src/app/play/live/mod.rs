//! Play in a live room. The room's match decides the game on the board.

mod banner;
mod client;
mod mirror;
mod view;

pub use client::{RoomClient, invite};
