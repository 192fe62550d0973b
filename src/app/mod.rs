//! All that the page does around a game, free of browser types. It never searches.
//!
//! The page sends an [`Event`] to [`App::update`], carries out the effects, and draws [`App::view`].

mod actions;
mod context;
mod effect;
mod event;
mod extras;
mod jobs;
mod known_values;
mod modes;
mod parts;
mod progress;
mod queries;
mod save;
mod session;
mod typed;
mod unbeatable;
mod update;
mod view;

pub use effect::{Effect, SocketOrder, Sound};
pub use event::{
    Choice, ChosenFile, Event, LiveEvent, MyGamesEvent, Press, PuzzleEvent, ReadOut, SetEdit,
    SocketNews, Step,
};
pub use jobs::{Failure, Request};
pub use modes::{Calendar, Offer};
pub use parts::Part;
pub use progress::LevelRecord;
#[cfg(not(target_arch = "wasm32"))]
pub use save::Forgetful;
pub use save::{Area, MAX_BACKUP_BYTES, Solving, Starter, Storage, StorageError, Theme};
pub use session::{Outcome, Session};
pub use update::App;
pub use view::{
    Bar, CellNote, CellSign, CellView, ListedGame, LiveView, MoveView, MyGamesView, PlayerView,
    PuzzlePhase, PuzzleView, ReviewView, Role, Sheet, SheetBody, SheetEntry, SideLineView, View,
};
