#![doc = include_str!("../docs/rust.md")]

mod app;
mod coach;
#[cfg(not(target_arch = "wasm32"))]
mod console;
mod engine;
mod error;
mod game;
mod notation;
mod rules;
#[cfg(target_arch = "wasm32")]
mod web;

pub use coach::{Hint, Reason};
pub use engine::{Solution, Value};
pub use error::Error;
pub use game::{Game, SearchOptions};
pub use rules::{Cell, Level, Player, Settings, Status};

/// What only this project's own tests and programs need. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::app::{
        App, Area, Bar, CellNote, CellView, Choice, Effect, Event, MoveView, Offer, PlayerView,
        Press, ReadOut, Request, ReviewView, Session, Starter, Step, Storage, StorageError, View,
        answer,
    };
    pub use crate::coach::{Grade, Label};
    #[cfg(not(target_arch = "wasm32"))]
    pub use crate::console::{Lines, exit_code};
    #[cfg(not(site_build))]
    pub use crate::engine::{kernel, threats_of};
    pub use crate::error::quoted;
    pub use crate::game::{TABLE_BYTES, choose_move};
    pub use crate::notation::{Entry, Fields, Link, MOST_BYTES};
    pub use crate::rules::{Diagram, Look, Position, Seat, Seats, roster};
}
