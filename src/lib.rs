#![doc = include_str!("../docs/rust.md")]

mod analysis;
mod app;
mod coach;
#[cfg(not(target_arch = "wasm32"))]
mod console;
mod engine;
mod error;
mod game;
mod i18n;
mod notation;
mod puzzles;
mod rules;
#[cfg(target_arch = "wasm32")]
mod web;

pub use analysis::{Reason, Solution, Value};
pub use error::Error;
pub use game::{Game, Hint, SearchOptions};
pub use notation::RecordFormat;
pub use rules::{Cell, Level, Player, Rules, Settings, Status};

/// What only this project's own tests and programs need. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::analysis::{
        Answer, Flaw, Grade, Key, Label, NoTask, Ruling, SearchRequest, Task, Topic,
    };
    #[cfg(not(target_arch = "wasm32"))]
    pub use crate::app::Forgetful;
    pub use crate::app::{
        App, Area, Bar, Calendar, CellNote, CellSign, CellView, Choice, ChosenFile, Effect, Event,
        Failure, LevelRecord, ListedGame, LiveEvent, LiveView, MAX_BACKUP_BYTES, MoveView,
        MyGamesEvent, MyGamesView, Offer, Outcome, Part, PlayerView, Press, PuzzleEvent,
        PuzzlePhase, PuzzleView, ReadOut, Request, ReviewView, Role, Session, SetEdit, Sheet,
        SheetBody, SheetEntry, SideLineView, SocketNews, SocketOrder, Solving, Sound, Starter,
        Step, Storage, StorageError, Theme, View,
    };
    #[cfg(not(target_arch = "wasm32"))]
    pub use crate::console::{Lines, exit_code, read_record};
    pub use crate::engine::{kernel, threats_of};
    pub use crate::error::Excerpt;
    pub use crate::game::{Examiner, TABLE_BYTES, answer, choose_move, position_of};
    #[cfg(not(target_arch = "wasm32"))]
    pub use crate::i18n::TerminalMessage;
    pub use crate::i18n::{Caption, Catalogue, Message, Words, english};
    pub use crate::notation::{Entry, Fields, Link, MAX_BYTES};
    pub use crate::puzzles::{COLLECTION, Collection, DAILY, Puzzle, PuzzleSet};
    pub use crate::rules::{
        Access, Overlay, Position, Seat, Seats, Setup, SmallBoard, roster, rule_sets,
    };
}
