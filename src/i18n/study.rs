use super::facts::{FreeText, Mark};
use super::lists::{AllOf, Listed};
use super::message::Message;
use super::worded::{messages, selectors};
use crate::error::Error;
use crate::rules::{Cell, Player};

messages! {
    /// What is said in a study.
    pub enum StudyMessage {
        // The moves
        StudyTip,
        StudyStart,
        StudyClosed,
        StudyIsOver,
        LinePromoted,
        AlreadyMainLine,
        LineDeleted,
        NoMoveToDelete,
        NoOtherLine,
        ChangeUndone,
        ChangeRedone,
        NoChangeToUndo,
        NoChangeToRedo,
        BoardTurned,
        BoardMirrored,
        TextTooLong { most: usize },
        MoreLines { count: usize },
        DrawnOnBoard { things: Listed<Message> },
        DrawnLabel { text: FreeText, cell: Cell },
        DrawnShape { shape: Shape, cell: Cell },

        // Setting up
        SetUpTip,
        Impossible { error: Error },
        SetUpDone { player: Player },
        SetUpAsNew,
        BoardCleared,

        // The engine
        Analyse,
        SearchFigures { depth: u32, speed: String },
        SearchProved,
        SearchStopped,
        WinsIn { count: usize },
        LosesIn { count: usize },
        MoveWins,
        MoveLoses,
        MoveDraws,
        Percent { percent: usize },
        CandidateName { verdict: Message, cells: Listed<Cell> },

        // Pictures
        PictureCopied,
        PictureNotCopied,
        PictureNotMade,
    }
}

messages! {
    /// What is said of the game tree.
    pub enum TreeMessage {
        TreeLegend { first: Mark, second: Mark },
        TreeIsPruned,
        TreeIsFolded,
        TreeTooLarge,
        PlayWalk,
        WalkTooLong { most: usize },
        WalkBegins { mark: Mark, is_max: bool },
        WalkTries { mark: Mark, cell: Cell, next: Mark },
        WalkEndsInWin { mark: Mark, cell: Cell, winner: Mark, worth: String },
        WalkEndsInDraw { mark: Mark, cell: Cell },
        WalkPicks { mark: Mark, is_max: bool, worths: AllOf<String>, worth: String },
        WalkTakesOnly { mark: Mark, worth: String },
        WalkSkips { mark: Mark, rival: Mark, worth: String, elsewhere: String, count: usize },
        WalkChooses { mark: Mark, cell: Cell },
        TreeRoot,
        TreeAfter { cells: Listed<Cell> },
        TreeTurn { mark: Mark },
        TreeFinished,
        TreeWorth { worth: String },
        TreeSkipped,
        TreeBest,
        TreeImages { count: usize },
        TreeCensus { games: String, positions: String, classes: String },
    }
}

/// A mark that a record's author has drawn.
#[derive(Clone, Copy, Debug)]
pub enum Shape {
    Triangle,
    Square,
    Circle,
    Cross,
}

selectors! { Shape { Triangle, Square, Circle, Cross } }
