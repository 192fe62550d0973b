use super::jobs::Request;
use super::session::Outcome;
use super::{Event, Part};
use crate::rules::{Cell, Player};
use crate::text::Message;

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
    /// Close any dialog.
    ShowBoard,
    /// Show why the pasted text was not opened.
    RefusePaste(Message),
    /// Show why the typed name was not taken.
    RefuseName(Message),
    /// Empty the box for typed moves.
    ClearEntry,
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
