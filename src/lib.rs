#![doc = include_str!("../docs/rust.md")]

mod app;
mod engine;
mod error;
mod game;
mod notation;
mod rules;
#[cfg(target_arch = "wasm32")]
mod web;

pub use error::Error;
pub use game::{Game, SearchOptions};
pub use rules::{Cell, Level, Player, Settings, Status};

/// What only this project's own tests and programs need. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::app::{App, Effect, Event, PlayerView, Request, View};
    pub use crate::rules::Seat;
}
