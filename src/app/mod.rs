//! All that the page does around a game, free of browser types. It never searches.
//!
//! The page sends an [`Event`] to [`App::update`], carries out the effects, and draws [`App::view`].

mod board;
mod by_ear;
mod context;
mod effect;
mod event;
mod files;
mod games;
mod invite;
mod my_games;
mod play;
mod puzzle;
mod replies;
mod review;
mod route;
mod routes;
mod study;
mod tab;
mod tree;
mod view;

pub use board::can_flip;
pub use context::StoreTask;
pub use effect::{Effect, Failure, Motion, Request, Sound};
pub use event::{
    Choice, ChosenFile, Event, GameEvent, GameFilter, LiveEvent, MyGamesEvent, Press, PuzzleEvent,
    ReadOut, ResultFilter, ReviewEvent, SetEdit, SetUpEvent, Step, StudyEvent, TreeEvent,
};
pub use puzzle::Calendar;
pub use replies::SearchReply;
pub use route::{PuzzlesPage, Route};
pub use tab::App;
pub use view::{
    ActionButton, BoardState, BoardView, CellNote, CellSign, CellView, ChoicesView, ClockView,
    DailyView, EngineView, ImportView, ListedGame, LiveView, MoveRow, MoveView, MyGamesView, Panel,
    PlayView, PuzzlePhase, PuzzleSheet, PuzzleView, Restoring, ReviewView, Role, SetUpView,
    SheetBody, SheetEntry, SheetView, SideLineView, StudyView, Tone, TreeBoard, TreeView, View,
};
