use crate::analysis::{Answer, Label, SearchRequest};
use crate::app::context::Context;
use crate::app::jobs::Job;
use crate::app::{Press, ReviewView, Session, Step};
use crate::i18n::Message;
use crate::puzzles::Puzzle;
use crate::rules::{Cell, Position};

/// What differs from mode to mode. An event that means nothing in one is ignored.
pub trait Mode {
    fn press(&mut self, press: Press, context: &mut Context);

    fn hint(&mut self, _: &mut Context) {}

    fn step(&mut self, _: Step, _: &mut Context) {}

    fn toggle_deeper_look(&mut self, _: &mut Context) {}

    fn practise(&mut self, _: &mut Context) {}

    /// What it wants of the worker now. Any other question is dropped.
    fn job(&self, context: &Context) -> Option<Job>;

    /// The question is the one that [`Self::job`] gave, and the answer fits it.
    fn take_answer(&mut self, question: &SearchRequest, answer: Answer, context: &mut Context);

    fn scene<'a>(&'a self, context: &'a Context) -> Scene<'a>;

    /// A notice, or a question that was given up, comes before its message.
    fn prompt(&self, context: &Context) -> Prompt;

    fn review_view(&self, _: &Session) -> Option<ReviewView> {
        None
    }

    /// The mistake on show, if it makes one.
    fn puzzle(&self, _: &Session) -> Option<Puzzle> {
        None
    }
}

/// The mode that steps through a game.
pub trait ReviewMode: Mode {
    fn is_of(&self, session: &Session) -> bool;

    /// One that was open before is at its old step, unless it `goes_to_verdict`.
    fn open(&mut self, goes_to_verdict: bool, context: &mut Context);
}

/// What a mode shows on the board. A turn is the number of moves before a position.
#[derive(Default)]
pub struct Scene<'a> {
    /// How many moves are on the board.
    pub turn: usize,
    /// The position on show, if it is none of the game's.
    pub side_line: Option<&'a Position>,
    /// The lines that the coach speaks of.
    pub lit: &'a [Cell],
    /// The moves that it suggests, in order of play, and the turn of the first.
    pub line: Vec<Cell>,
    pub line_turn: usize,
    /// The turn whose moves are labelled, and the labels once they have come.
    pub valued_turn: Option<usize>,
    pub labels: &'a [(Cell, Label)],
    pub is_review: bool,
    /// Its position may then have other settings than the game.
    pub is_puzzle: bool,
}

impl Scene<'_> {
    pub fn position(&self, session: &Session) -> Position {
        self.side_line.unwrap_or(session.position()).at(self.turn)
    }
}

/// What a mode shows under the board.
pub struct Prompt {
    pub shown: Shown,
    pub offers: Vec<Offer>,
}

/// The line of text.
pub enum Shown {
    Nothing,
    Help(Message),
    /// The first half of a hint, which names no cell.
    Clue(Message),
    Hint(Message),
}

impl From<Message> for Shown {
    fn from(message: Message) -> Self {
        Self::Help(message)
    }
}

impl Shown {
    pub fn with(self, offers: &[Offer]) -> Prompt {
        Prompt {
            shown: self,
            offers: offers.to_vec(),
        }
    }
}

/// A button that appears under the board when it is likely to be wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    /// Score a game that nobody can win.
    TakeDraw,
    /// Go back to the game that this one has just replaced.
    BringBack,
    /// Leave the settings that a link brought.
    UseOwnSettings,
    /// Send a linked game on.
    CopyLink,
    /// Try a linked position again.
    ReturnToLink,
    /// Stop or resume a game between computers.
    TogglePause,
    /// Ask again for an answer that did not come.
    Retry,
    /// Load the build that the host now has.
    Reload,
    /// Leave a practice game.
    BackToReview,
    /// Review an unfinished game from a record.
    Review,
    /// Draw the board as gomoku programs do.
    RowsFromBottom,
    /// Share or copy the link that a friend is waiting for.
    SendLink,
    /// Stop keeping to one seat.
    PlayBothSides,
    /// Take a friend's link that did not fit the game.
    TakeLink,
    /// Show the invitation again.
    Invite,
    /// Turn a live game into one by link.
    GoOnByLink,
    /// Give a live game up.
    Resign,
    /// Leave it for a game of one's own.
    Leave,
    /// Say yes to the question on show.
    Yes,
    /// Say no to it.
    No,
    /// Take one's own question back.
    Withdraw,
}

impl Offer {
    /// Whether it stands in place of the choice of opponent, until the game ends.
    pub fn has_own_row(self) -> bool {
        matches!(
            self,
            Self::SendLink | Self::PlayBothSides | Self::Resign | Self::Leave
        )
    }
}
