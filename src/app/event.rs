use super::effect::Failure;
use crate::minimax::Method;
use crate::record::{GameId, NodeId, TimeControl};
use crate::remote::SocketNews;
use crate::rules::{Cell, Level, Opening, Player, Rules, Seat, Settings, SwapChoice};
use crate::store::{Listing, Starter, Theme};

/// Something that happened on the page. It goes to the screen on top, unless it says otherwise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A person chose a cell.
    Press(Press),
    /// Give a clue, or after one the answer.
    Hint,
    /// Go back to just before a person's last move, or by one mark between computers.
    Undo,
    /// Put back what the last Undo removed.
    Redo,
    /// Start afresh.
    Restart,
    /// End a game that nobody can win.
    TakeDraw,
    /// Make the choice that a swap opening asks for.
    PickSide(SwapChoice),
    /// Give up, after one question.
    Resign,
    /// Ask the others to agree to a draw.
    OfferDraw,
    /// Stop or resume a game between computers.
    TogglePause,
    /// Review the game on the board.
    Review,
    /// Show another move.
    Step(Step),
    /// Something that only a review knows of.
    InReview(ReviewEvent),
    /// Something that only a study knows of.
    Study(StudyEvent),
    /// Something that only the game tree knows of.
    Tree(TreeEvent),
    /// Something that only an open puzzle knows of.
    Puzzle(PuzzleEvent),
    /// It goes to the game on the board, whatever covers that.
    Game(GameEvent),
    /// It goes to the live game, whatever covers that.
    Live(LiveEvent),
    /// It goes to the sheet My games.
    MyGames(MyGamesEvent),
    /// It goes to the sheet of the set that is being made.
    Edit(SetEdit),
    /// A request will get no reply, as the engine could not be loaded.
    NoEngine {
        /// The request's number.
        number: u32,
        /// Why not.
        failure: Failure,
    },
    /// Try again what has failed.
    Retry,
    /// Close the sheet on top, or else the screen.
    Close,
    /// A route could not be followed.
    Unreachable(Failure),
    /// Another tab may have stored something.
    Refresh,
    /// The time that the last `Effect::Wake` named has passed.
    Wake,
    /// The time that the last `Effect::Tick` named has passed.
    Tick,
    /// The tab is on show again, or is being hidden or closed.
    Visible(bool),
}

/// What the sheets and the address do to the game on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameEvent {
    /// Start a game with these rules and this board, for so many players.
    Begin(Settings),
    /// Start one with the player's own settings, in place of a link's.
    UseOwnSettings,
    /// Start the game that the result offers.
    TakeChallenge,
    /// Let the next player start the game that has not yet begun.
    PassStart,
    /// Change a setting.
    Choose(Choice),
    /// A person is about to read the names of the levels.
    LookAtLevels,
    /// Call a player this. A blank name takes theirs away.
    Name(Player, String),
    /// Clear the score on show, after one question.
    ResetScore,
    /// Say yes or no to the question on show.
    Answer(bool),
    /// Go back to the last unfinished game.
    BringBack,
    /// Leave a practice for the review that it came from.
    BackToReview,
    /// The address has this after its `#`.
    OpenLink(String),
    /// Start again from the last link's position.
    ReturnToLink,
    /// The game's link is on the clipboard.
    LinkCopied {
        /// From disk the link has no address.
        has_address: bool,
    },
    /// Move for every seat of a game by link.
    PlayBothSides,
}

/// What a person does in a review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewEvent {
    /// Have the engine look longer at a side line, or stop that.
    ToggleDeeperLook,
    /// Play on against the computer from the move on show.
    Practise,
    /// Solve the position that decided the game.
    SolveMistake,
    /// Study the game, from the position on show.
    OpenStudy,
}

/// What a person does in a study.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StudyEvent {
    /// Give the study this title.
    Title(String),
    /// Give the position on show this comment.
    Comment(String),
    /// Go to another move that could have been made in place of the last.
    SwitchLine {
        /// Whether to the next one, or the one before.
        is_next: bool,
    },
    /// Put the variation on show before the others.
    Promote,
    /// Remove the move on show, with all that follows it.
    Delete,
    /// Turn the board.
    Turn,
    /// Mirror the board.
    Mirror,
    /// Start or stop the engine.
    ToggleEngine,
    /// Show on the board the engine's line in this place, or none.
    Preview(Option<usize>),
    /// Preview that line, or if it is on show, play its first move.
    Pick(usize),
    /// Play the position on show against the computer.
    PlayComputer,
    /// Set up a position, from the one on show.
    BeginSetUp,
    /// It goes to the position that is being set up.
    SetUp(SetUpEvent),
}

/// What a person does to a position that is being set up, besides pressing its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetUpEvent {
    /// Place this player's pieces from now on, or with nobody's remove pieces.
    Brush(Option<Player>),
    /// This player moves next.
    Mover(Player),
    /// Remove every piece.
    Clear,
    /// Leave the study as it was.
    Cancel,
    /// Study this position.
    Done,
}

/// What a person does in the game tree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TreeEvent {
    /// Open or close the board after these moves.
    Toggle(Vec<Cell>),
    /// Search with these short cuts.
    Use(Method),
    /// Let the walk go on by itself, or stop it.
    TogglePlay,
    /// Show a position with a small tree.
    Example,
}

/// What happens in My games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MyGamesEvent {
    /// Go on with this game, or review it if it is over.
    Open(GameId),
    /// Take this game off the list, or put it back.
    ToggleDeleted(GameId),
    /// List older games too.
    ShowMore,
    /// The store has answered.
    Listed(Box<Listing>),
    /// List only these games.
    Filter(GameFilter),
    /// Add the games in these places of the file that is listed.
    Import(Vec<usize>),
}

/// Which games are listed. The default is all.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameFilter {
    /// Each of these words must be in the title or in a name.
    pub words: String,
    /// The rule set, and under the classic one the length of a line.
    pub game: Option<(Rules, usize)>,
    /// How they ended.
    pub result: Option<ResultFilter>,
}

/// How a listed game has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResultFilter {
    /// The one person at this device won it.
    Won,
    /// That person lost it.
    Lost,
    /// Whoever moved first won it.
    StarterWon,
    /// Another player won it.
    StarterLost,
    /// It was drawn.
    Drawn,
    /// It can go on.
    Unfinished,
    /// It is a study.
    Study,
}

/// What happens in an open puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleEvent {
    /// Go to the next puzzle, or to the results after the last.
    Next,
    /// Play the solution.
    ShowMe,
    /// Show the results of the set that is being solved.
    ShowSummary,
}

/// What a teacher does to their set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SetEdit {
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
    /// Its name, without its folder.
    pub name: String,
    /// Its size in bytes.
    pub bytes: usize,
    /// What it holds. `None` if it could not be read, or is over every limit.
    pub contents: Option<Vec<u8>>,
}

/// What a person or the socket does in a live game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LiveEvent {
    /// Go on without the players who have long been away, after one question.
    StopWaiting,
    /// Ask for this player's seat.
    TakeSeat(Player),
    /// News of the socket, at this time in milliseconds.
    Socket(SocketNews, u64),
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

/// A way through a game.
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
    /// Into the side line that begins with this node.
    Into(NodeId),
    /// Out of a side line, to where it left the game. In play, to the newest move.
    ToGame,
}

/// A setting and its new value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    /// The rule set, on its default board. If it is for two, so is the game.
    Rules(Rules),
    /// The board. A line too long for it is shortened.
    Board {
        /// The number of columns.
        width: usize,
        /// The number of rows.
        height: usize,
        /// The line that wins.
        in_a_row: usize,
    },
    /// How two players come by their colours.
    Opening(Opening),
    /// The clocks, or none.
    Clock(Option<TimeControl>),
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
    /// Whether every game has X and O.
    AllPaper(bool),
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
    /// The column through this cell.
    Column(Cell),
    /// Both diagonals through this cell.
    Diagonals(Cell),
    /// All of a player's marks.
    Marks(Player),
    /// The time that each player has left.
    Clocks,
}
