use super::route::Route;
use crate::analysis::SearchRequest;
use crate::error::Error;
use crate::game::Outcome;
use crate::i18n::Message;
use crate::remote::SocketOrder;
use crate::rules::{Cell, Player};

/// Something for the page to do once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Say this to a screen reader, after whatever it is still saying.
    Announce(Message),
    /// Draw the eye to a cell that cannot be played.
    Nudge(Cell),
    /// Make a sound.
    Sound(Sound),
    /// Put this to the worker.
    Ask(Request),
    /// Go there.
    Open(Route),
    /// Do this with the socket of a live game.
    Socket(SocketOrder),
    /// Ask the browser not to delete what is stored.
    Persist,
    /// Show why the pasted text or the file was not opened.
    RefusePaste(Message),
    /// Ask this, about an SGF file that does not say that it is of gomoku.
    AskAboutRecord(Message),
    /// Show why the typed name was not taken.
    RefuseName(Error),
    /// Empty the box for typed moves.
    ClearEntry,
    /// Send `Event::Tick` in so many milliseconds, and no earlier one.
    Tick(i32),
    /// Send `Event::Wake` in so many milliseconds, and no earlier one.
    Wake(u32),
    /// Put the focus on a puzzle that has just begun.
    FocusPuzzle,
}

/// What a sound stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// This player has moved.
    Move(Player, Motion),
    /// That cell cannot be played.
    Refusal,
    /// A person here has little time left.
    LowTime,
    /// The game has ended.
    End(Outcome),
}

/// What a move is seen to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// A mark draws itself.
    IsDrawn,
    /// A stone is set down.
    IsSetDown,
    /// A disc falls and settles.
    Falls {
        /// The row that it falls to, from 0 at the top.
        row: u8,
    },
    /// A small board is won.
    ClosesBoard,
    /// The player's oldest mark vanishes.
    FadesMark,
}

/// One try at a search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    /// What its reply must quote.
    pub number: u32,
    /// What to ask.
    pub search: SearchRequest,
    /// How long to wait before asking.
    pub delay_ms: i32,
    /// The reply counts no sooner than this after that wait.
    pub pause_ms: i32,
    /// What the worker has for a search of the usual effort.
    pub thinking_ms: u32,
    /// How long its search takes by the clock.
    pub search_ms: i32,
    /// A search that has been silent for this long has failed.
    pub patience_ms: i32,
}

/// Why a request or a route came to nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The worker broke, stayed silent or talked nonsense.
    Worker,
    /// The code could not be downloaded.
    Download,
    /// The browser cannot compile it.
    Unsupported,
    /// The host now has another build.
    OtherBuild,
}
