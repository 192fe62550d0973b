//! The players' cards, and naming a player.

pub mod draw;
pub mod input;
pub mod naming;
