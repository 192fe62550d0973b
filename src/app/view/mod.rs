//! What the page shows, as plain data.

mod board;
mod my_games;
mod play;
mod puzzles;
mod review;
mod study;
mod tree;

pub use board::{BoardView, CellNote, CellSign, CellView};
pub use my_games::{ImportView, ListedGame, MyGamesView, Restoring};
pub use play::{
    ActionButton, ChoicesView, ClockView, InviteView, LiveView, PlayView, PlayerView, Role,
};
pub use puzzles::{DailyView, PuzzlePhase, PuzzleSheet, PuzzleView, SheetBody, SheetEntry};
pub use review::{Bar, MoveView, ReviewView, SideLineView};
pub use study::{EngineView, MoveRow, SetUpView, StudyMove, StudyView};
pub use tree::{BoardState, TreeBoard, TreeView};

use crate::i18n::Message;
use crate::record::Names;

/// The screen on top.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    /// Every screen has a board.
    pub board: BoardView,
    /// What the players are called, in every message.
    pub names: Names,
    /// The line of help under the board.
    pub message: Option<Message>,
    /// What kind of line that is.
    pub tone: Tone,
    /// The buttons beside it.
    pub buttons: Vec<ActionButton>,
    /// What only this screen has.
    pub panel: Panel,
}

/// What kind of line stands under the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// It is plain help.
    Plain,
    /// The computer is searching, or a hint is on its way.
    Thinking,
    /// It is the coach's hint.
    Advice,
    /// It must catch the eye, as an answer to what the player just did.
    Notice,
}

/// The controls of one screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Panel {
    /// A game is being played.
    Play(PlayView),
    /// A game is being reviewed.
    Review(ReviewView),
    /// A study is open.
    Study(Box<StudyView>),
    /// The game tree is open.
    Tree(TreeView),
    /// A puzzle is open.
    Puzzle(PuzzleView),
}

/// A sheet that has state of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SheetView {
    /// A link for a friend.
    Invite(InviteView),
    /// The list of games.
    MyGames(MyGamesView),
    /// The games of a file.
    Import(ImportView),
    /// The puzzles' menu, a chapter, results or a teacher's set.
    Puzzles(Box<PuzzleSheet>),
}
