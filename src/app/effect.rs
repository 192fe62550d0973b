use super::jobs::Request;
use super::session::Outcome;
use super::{Event, Part};
use crate::i18n::Message;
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
    /// Load this part, and then send this event.
    Load(Part, Event),
    /// Do this with the socket of a live game.
    Socket(SocketOrder),
    /// Close any dialog.
    ShowBoard,
    /// Show why the pasted text or the file was not opened.
    RefusePaste(Message),
    /// Show what came of reading a backup.
    ReportBackup(Message),
    /// Show why the typed name was not taken.
    RefuseName(Message),
    /// Empty the box for typed moves.
    ClearEntry,
    /// Send [`PuzzleEvent::Tick`](super::PuzzleEvent::Tick) in so many milliseconds, and no earlier one.
    Tick(i32),
    /// Draw the puzzles' sheet, and open it.
    OpenSheet,
    /// Draw it afresh.
    RedrawSheet,
}

/// What is wanted of the WebSocket to the broker.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketOrder {
    /// Open a new one.
    Open,
    /// Send these bytes.
    Send(Vec<u8>),
    /// Close it, and report no more of it.
    Close,
}

/// What a sound stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// This player has placed a mark.
    Mark(Player),
    /// That cell cannot be played.
    Refusal,
    /// The game has ended.
    End(Outcome),
}
