use super::jobs::Failure;
use super::save::{Starter, Theme};
use crate::analysis::Answer;
use crate::rules::{Cell, Level, Player, Rules, Seat, Settings};

/// Something that happened on the page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A person chose a cell.
    Press(Press),
    /// A person typed a move or a command.
    Type(String),
    /// Say part of the game.
    Read(ReadOut),
    /// A [`Request`](super::Request) has come to an end.
    Reply {
        /// The request's number.
        number: u32,
        /// What the worker found, or why nothing will come.
        answer: Result<Answer, Failure>,
    },
    /// A person is about to read the names of the levels.
    LookAtLevels,
    /// Ask again, after the computer could not move or the coach could not answer.
    Retry,
    /// Stop or resume a game between computers.
    TogglePause,
    /// Go back to just before a person's last move, or by one mark between computers.
    Undo,
    /// Put back what the last Undo removed.
    Redo,
    /// End a game that nobody can win.
    TakeDraw,
    /// Start a new game.
    Restart,
    /// Start one with these rules and this board, for so many players.
    Begin(Settings),
    /// Start one with the player's own settings, in place of a link's.
    UseOwnSettings,
    /// Give a clue, or after one the answer.
    Hint,
    /// Open the review of a finished game.
    OpenReview,
    /// The same, or close it if it is open.
    ToggleReview,
    /// Show another move of the review.
    Step(Step),
    /// Have the engine look longer at a side line, or stop that.
    ToggleDeeperLook,
    /// Play on against the computer from the move that the review shows.
    Practise,
    /// Leave that practice for the review that it came from.
    BackToReview,
    /// Change a setting.
    Choose(Choice),
    /// Call a player this. A blank name takes theirs away.
    Name(Player, String),
    /// Clear the score of this set-up.
    ResetScore,
    /// Go back to the last unfinished game.
    BringBack,
    /// The address has this after its `#`.
    OpenLink(String),
    /// Someone pasted a link, a move list or a record.
    Paste(String),
    /// Something to do with the stored games, or with a file.
    MyGames(MyGamesEvent),
    /// Start again from the last link's position.
    ReturnToLink,
    /// The game's link is on the clipboard.
    LinkCopied {
        /// From disk it has none.
        has_address: bool,
    },
    /// The invitation has been sent, or a live game is to go on by link.
    PlayByLink,
    /// Move for every seat of a game by link.
    PlayBothSides,
    /// Take the friend's link that did not fit the game.
    TakeLink,
    /// Something that only live play knows of.
    Live(LiveEvent),
    /// Something that only the puzzles know of.
    Puzzle(PuzzleEvent),
    /// A part that was needed could not be loaded.
    PartMissing(Failure),
    /// Another tab may have saved.
    Refresh,
}

/// What a person does with their stored games. A number is a game's id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MyGamesEvent {
    /// Keep the list to its limit. It is sent once a visit, and before the list is shown.
    Trim,
    /// Go on with it, or review it if it is over.
    Open(u32),
    /// Take it off the list.
    Delete(u32),
    /// Put it back.
    Undelete(u32),
    /// Start a game at the suggested level.
    TryNextLevel,
    /// Open a record, or read a backup.
    OpenFile(ChosenFile),
    /// Read a backup, and nothing else.
    Restore(ChosenFile),
}

/// What a person does with puzzles. A place is counted from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzleEvent {
    /// Show the list of chapters.
    Browse,
    /// Show the chapter in this place.
    ShowChapter(usize),
    /// Show the results of the set that is being solved.
    ShowSummary,
    /// Open what a link's `puzzle` key names.
    Open(String),
    /// Open what this tab showed before it was reloaded.
    Resume,
    /// Clear the results of the set that is being solved.
    RestartSet,
    /// Go through the puzzles that were missed.
    OpenMissed,
    /// Solve the position that decided the game under review.
    OpenMistake,
    /// To the puzzle in this place of those that are open.
    GoTo(usize),
    /// To the next, or to the results after the last.
    Next,
    /// Play the solution.
    ShowMe,
    /// Start this puzzle again.
    Again,
    /// The pause before a move is over.
    Tick,
    /// Go back to the game.
    Leave,
    /// Show or change the set that is being made.
    Edit(SetEdit),
}

/// What a teacher does to their set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SetEdit {
    /// Nothing but look at it.
    Show,
    /// Add the position on show, if a task can be proved of it.
    Add,
    /// Take out the puzzle in this place.
    Remove(usize),
    /// Take them all out, and the title.
    Clear,
    /// Put back what was last taken out.
    PutBack,
    /// Give it this title.
    Title(String),
}

/// A file that was chosen or dropped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChosenFile {
    /// Without its folder.
    pub name: String,
    /// Its size.
    pub bytes: usize,
    /// What it holds, or the start of that if it is over every limit. `None` if it could not be read.
    pub text: Option<String>,
}

/// What a person or the socket does in a live game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LiveEvent {
    /// Invite friends to the game on show.
    Begin {
        /// For everyone, before the game ends.
        allows_hints: bool,
    },
    /// Give up, after one question.
    Resign,
    /// Say yes or no to the question on show.
    Answer(bool),
    /// News of the socket, at this time in milliseconds.
    Socket(SocketNews, u64),
}

/// What became of the WebSocket to the broker.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketNews {
    /// It can be written to.
    Opened,
    /// These bytes have come.
    Received(Vec<u8>),
    /// It has closed, or could not be opened.
    Closed,
    /// Nothing, but time has passed.
    Tick,
}

/// A click, tap or key on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    /// The cell.
    pub cell: Cell,
    /// Whether this is the second half of a double click or tap.
    pub is_repeat: bool,
    /// Whether it may have missed its cell, and so only previews, or confirms a preview.
    pub is_imprecise: bool,
}

/// A way through the review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// To the move before.
    Back,
    /// To the move after.
    On,
    /// To the board after so many moves, or after the last.
    To(usize),
    /// To the move that decided the game, or to the first if none did.
    ToDecidingMove,
    /// Out of a side line, to where it left the game.
    ToGame,
}

/// A setting and its new value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    /// The rule set, on its default board. If it is for two, so is the game.
    Rules(Rules),
    /// The board. A line too long for it is shortened.
    Board {
        /// Columns.
        width: usize,
        /// Rows.
        height: usize,
        /// The line that wins.
        in_a_row: usize,
    },
    /// The number of players.
    Players(usize),
    /// One player's seat.
    Seat(Player, Seat),
    /// A person plays as A, against this in every other seat.
    Opponents(Seat),
    /// The level of every computer. If none is seated, it becomes the opponent.
    Level(Level),
    /// Who starts.
    Starter(Starter),
    /// The undos allowed in a game, or no limit.
    Undos(Option<usize>),
    /// Whether the coach may help before the game ends.
    Hints(bool),
    /// Whether free cells are labelled with their values.
    MoveValues(bool),
    /// Whether the marks in a review show their moves' numbers.
    MoveNumbers(bool),
    /// Whether row 1 is drawn at the bottom.
    RowsFromBottom(bool),
    /// Whether the game makes sounds.
    Sound(bool),
    /// Light or dark.
    Theme(Theme),
    /// A language's tag, or nothing for the browser's own.
    Language(String),
}

/// Something to be read out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadOut {
    /// The newest mark on show, and the status.
    LastMove,
    /// Every row.
    Board,
    /// The row through this cell.
    Row(Cell),
    /// The column through it.
    Column(Cell),
    /// Both diagonals through it.
    Diagonals(Cell),
    /// All of a player's marks.
    Marks(Player),
}
