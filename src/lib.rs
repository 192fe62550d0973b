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
mod minimax;
mod puzzles;
mod record;
mod remote;
mod rules;
mod store;
#[cfg(target_arch = "wasm32")]
mod web;

pub use analysis::{Candidate, Reason, Solution, Value};
pub use error::Error;
pub use game::{Game, GameOptions, Hint, SearchOptions};
pub use record::RecordFormat;
pub use rules::{Cell, Level, Player, Rules, Settings, Status};

/// What only this project's own tests and programs need. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::analysis::{
        Answer, Flaw, Grade, Key, Label, NoTask, Ruling, SearchRequest, Task, Topic,
    };
    pub use crate::app::{
        ActionButton, App, BoardState, BoardView, Calendar, CellNote, CellSign, CellView, Choice,
        ChoicesView, ChosenFile, ClockView, DailyView, Effect, EngineView, Event, Failure,
        GameEvent, GameFilter, ImportView, ListedGame, LiveEvent, LiveView, Motion, MoveRow,
        MoveView, MyGamesEvent, MyGamesView, Panel, PlayView, Press, PuzzleEvent, PuzzlePhase,
        PuzzleSheet, PuzzleView, PuzzlesPage, ReadOut, Request, Restoring, ResultFilter,
        ReviewEvent, ReviewView, Role, Route, SearchReply, SetEdit, SetUpEvent, SetUpView,
        SheetBody, SheetEntry, SheetView, SideLineView, Sound, Step, StoreTask, StudyEvent,
        StudyView, Tone, TreeBoard, TreeEvent, TreeView, View, can_flip,
    };
    #[cfg(not(target_arch = "wasm32"))]
    pub use crate::console::{Lines, exit_code, read_record};
    pub use crate::engine::{gravity, kernel, threats_of};
    pub use crate::error::{Excerpt, Foul};
    pub use crate::game::{
        Examiner, Outcome, Oversight, Session, TABLE_BYTES, answer, answer_with_reports,
        choose_move, choose_side, position_of, propose_opening,
    };
    #[cfg(not(target_arch = "wasm32"))]
    pub use crate::i18n::TerminalMessage;
    pub use crate::i18n::{Caption, Catalogue, Message, Words, english, is_for_later};
    pub use crate::minimax::{Census, Method, value as minimax};
    pub use crate::puzzles::{COLLECTION, Collection, DAILY, Puzzle, PuzzleSet};
    pub use crate::record::{
        Cursor, Entry, Fields, GameId, GameRecord, Header, Link, Markup, Name, Tally, TimeControl,
        Tree,
    };
    pub use crate::remote::{SocketNews, SocketOrder};
    pub use crate::rules::{
        Access, Look, Opening, Ply, Position, Seat, Setup, SwapChoice, roster, rule_sets,
    };
    pub use crate::store::{
        Area, Database, LevelRecord, MAX_BACKUP_BYTES, Merge, Pending, Row, Solving, Starter,
        Storage, Store, StoreError, Theme,
    };
}
