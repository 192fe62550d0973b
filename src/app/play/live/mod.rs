//! Play in a live room. The room's match decides the game on the board.

mod banner;
mod client;
mod clocks;
mod mirror;
mod opening;
mod view;

pub use client::RoomClient;
pub use opening::open_room;
