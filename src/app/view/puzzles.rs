//! What the page shows of puzzles, besides the board and its message.

use crate::app::route::Route;
use crate::i18n::{Message, PuzzleMessage};
use crate::rules::{Player, Position};
use crate::store::Solving;

/// How the player stands with the puzzle of the day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyView {
    /// Whether today's is solved.
    pub is_solved: bool,
    /// How many days' puzzles in a row are solved, up to today or yesterday.
    pub streak: usize,
}

/// An open puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleView {
    /// Which puzzle it is.
    pub heading: Message,
    /// Who moves, and what is asked.
    pub task: Message,
    /// Whom it is asked of.
    pub solver: Player,
    /// The results of the puzzles that Next leads through.
    pub results: Vec<Solving>,
    /// This puzzle's place among them.
    pub place: usize,
    /// How it stands.
    pub phase: PuzzlePhase,
    /// The name of the button that leads on, if there is one.
    pub next: Option<Message>,
    /// Whether it is of a set, whose summary takes the place of the list of chapters.
    pub has_summary: bool,
}

/// How an open puzzle stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzlePhase {
    /// Nothing has been judged, or a hint is on show.
    Open,
    /// The last move was right, and there is more to do.
    Right,
    /// It was wrong.
    Wrong,
    /// The player has done it.
    Solved,
    /// Its solution has been played.
    Shown,
}

impl PuzzlePhase {
    /// Whether there is no move left to find.
    pub fn is_over(self) -> bool {
        matches!(self, Self::Solved | Self::Shown)
    }
}

/// The puzzles' dialog.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleSheet {
    /// Its heading.
    pub title: Message,
    /// A chapter's key, for its picture and the sentence beside it.
    pub idea: Option<(&'static str, Message)>,
    /// How far the player has got, or what came of their last step.
    pub note: Option<Message>,
    /// Its buttons.
    pub body: SheetBody,
    /// A line to share.
    pub shared_text: Option<Message>,
    /// The keys of a link to share, after any such line.
    pub shared_link: Option<String>,
    /// The name of the main button, and where it leads.
    pub go: Option<(Message, Route)>,
}

/// The middle of a [`PuzzleSheet`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SheetBody {
    /// Today's puzzle, the chapters and the rest.
    Menu(Vec<SheetEntry>),
    /// Puzzles by number, each with what opens it.
    Numbers(Vec<(u32, Solving, Route)>),
    /// A set's puzzles likewise, and the way to start that set again.
    Summary(Vec<(u32, Solving, Route)>, Route),
    /// The set that is being made.
    Set {
        /// The title as it was last accepted.
        title: String,
        /// Its positions, each with its task.
        puzzles: Vec<(Position, Message)>,
        /// Whether something was just taken out.
        can_put_back: bool,
    },
}

/// A row of the menu.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SheetEntry {
    /// Names its picture in the markup.
    pub key: &'static str,
    /// Its heading.
    pub name: Message,
    /// Its small print.
    pub detail: Message,
    /// Whether all of it is solved.
    pub is_done: bool,
    /// Where it leads.
    pub route: Route,
}

impl From<Solving> for PuzzleMessage {
    fn from(result: Solving) -> Self {
        let result = result.key().into();
        Self::PuzzleResult { result }
    }
}
