use super::catalogue::{Catalogue, Words};
use super::facts::{FreeText, Mark};
use super::lists::Listed;
use super::message::Message;
use super::worded::messages;
use crate::analysis::{NoTask, Task};
use crate::error::Excerpt;
use crate::rules::{Cell, Player};

messages! {
    /// What is said of puzzles.
    pub enum PuzzleMessage {
        // What is asked
        ToWin { mark: Mark, count: usize },
        ToStop { mark: Mark, other: Mark, count: usize },
        ToKeepWin { mark: Mark },
        ToHoldDraw { mark: Mark },
        LadderHeading { number: u32, chapter: ChapterName },
        OnceMore { number: u32 },
        TodaysPuzzle,
        SetHeading { number: u32, count: usize, title: Box<PuzzleMessage> },
        FromYourGame,
        PuzzleOpened { heading: Message, width: usize, height: usize, task: Message },
        HowToHearMarks,

        // Solving
        MarkPut { mark: Mark, cell: Cell },
        Checking,
        RightMove,
        KeepGoing { count: usize },
        StillThreatened,
        PuzzleSolved,
        WrongAndLoses { cell: Cell, mark: Mark, reply: Cell },
        WinsTooSlowly { cell: Cell, mark: Mark, reply: Cell },
        FallsShort { cell: Cell, mark: Mark, reply: Cell },
        LosesAtOnce { cell: Cell },
        EndsInDraw { cell: Cell },
        TakenBack,
        NotJudged { cell: Cell },
        LookAtMarks,
        LookAtRow { number: usize },
        PlayHere { cell: Cell },
        NoSolutionFound,
        WatchSolution,
        SolutionShown { line: Listed<Cell> },
        NotInPuzzle,
        NextPuzzle,
        SkipPuzzle,
        ShareResult,
        ToReview,
        PuzzlesLeft,
        BackInReview,
        NoSuchPuzzle { text: Excerpt, last: u32 },
        DamagedSet,
        TooManyInSet { most: usize },
        SetOverSize { kilobytes: usize },
        TwiceInSet,

        // Chapters and results
        PuzzlesTitle,
        NameOfChapter { key: String },
        ChapterIdea { key: String },
        ChapterEnd { is_whole: bool },
        StartOrContinue { has_begun: bool },
        NextChapter,
        MissedPuzzles,
        MissedCount { count: usize },
        SolvedCount { solved: usize, count: usize },
        Tally { solved: usize, count: usize, first: usize, helped: usize },
        PuzzleResult { result: String },
        NumberedResult { number: u32, result: Box<PuzzleMessage> },
        DailyResult { date: String, result: Box<PuzzleMessage> },
        SetResult { title: Box<PuzzleMessage>, tally: Box<PuzzleMessage>, marks: String },
        Copied,
        NotCopied,

        // A teacher's set
        OwnSet,
        OwnSetCount { count: usize },
        SetTitle { text: FreeText },
        UntitledSet,
        TrySet,
        Proving,
        PuzzleAdded { number: usize, task: Box<PuzzleMessage> },
        RemovePuzzle { number: usize },
        PuzzleRemoved,
        SetCleared,
        SetChanged,
        HintsAreOff,
        SetPutBack,
        PuzzlesAreForTwo,
        NothingLeftToSolve,
        AllMovesLose { mark: Mark },
        NoWrongMove,
        WinTooDeep { mark: Mark },
        NothingToProve,
        SetIsFull { most: usize },
        SetTooLong,
        AlreadyInSet,
        TitleTooLong { most: usize },
    }
}

impl PuzzleMessage {
    pub fn task(task: Task, solver: Player) -> Self {
        let (mark, other) = (Mark(solver), Mark(solver.opponent()));
        match task {
            Task::Win { moves } => Self::ToWin {
                mark,
                count: moves.into(),
            },
            Task::Stop { moves } => Self::ToStop {
                mark,
                other,
                count: moves.into(),
            },
            Task::KeepWin => Self::ToKeepWin { mark },
            Task::HoldDraw => Self::ToHoldDraw { mark },
        }
    }

    pub fn no_task(reason: NoTask, mover: Player) -> Self {
        let mark = Mark(mover);
        match reason {
            NoTask::Lost => Self::AllMovesLose { mark },
            NoTask::EveryMoveWorks => Self::NoWrongMove,
            NoTask::WinTooDeep => Self::WinTooDeep { mark },
            NoTask::NothingProved => Self::NothingToProve,
        }
    }

    pub fn title_of_set(text: &str) -> Self {
        match text {
            "" => Self::UntitledSet,
            _ => Self::SetTitle {
                text: FreeText(text.into()),
            },
        }
    }
}

/// The name of the chapter with this key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChapterName(pub &'static str);

impl From<ChapterName> for PuzzleMessage {
    fn from(ChapterName(key): ChapterName) -> Self {
        Self::NameOfChapter { key: key.into() }
    }
}

impl Words for ChapterName {
    fn words(&self, catalogue: &Catalogue) -> String {
        PuzzleMessage::from(*self).words(catalogue)
    }
}
