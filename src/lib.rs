#![doc = include_str!("../docs/rust.md")]

mod analysis;
mod app;
mod coach;
#[cfg(not(target_arch = "wasm32"))]
mod console;
mod engine;
mod error;
mod game;
mod notation;
mod puzzles;
mod rules;
mod text;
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
        Answer, Flaw, Grade, Key, Label, NoTask, Question, Ruling, Task, Topic,
    };
    #[cfg(not(target_arch = "wasm32"))]
    pub use crate::app::Forgetful;
    pub use crate::app::{
        App, Area, Bar, Calendar, CellNote, CellSign, CellView, Choice, ChosenFile, Effect, Event,
        Failure, LevelRecord, ListedGame, LiveEvent, LiveView, MOST_BACKUP_BYTES, MoveView,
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
    pub use crate::notation::{Entry, Fields, Link, MOST_BYTES};
    pub use crate::puzzles::{COLLECTION, Collection, DAILY, Puzzle, PuzzleSet};
    pub use crate::rules::{
        Access, Diagram, Position, Seat, Seats, Signs, SmallBoard, roster, rule_sets,
    };
    #[cfg(not(target_arch = "wasm32"))]
    pub use crate::text::{COACH_IN_ENGLISH, TerminalMessage};
    pub use crate::text::{Caption, Catalogue, Message, Words, english};
}
