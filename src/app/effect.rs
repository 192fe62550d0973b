use super::jobs::Request;
use crate::rules::Cell;
use crate::text::Message;

/// Something for the page to do once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Say this to a screen reader, after whatever it is still saying.
    Announce(Message),
    /// Draw the eye to a taken cell.
    Nudge(Cell),
    /// Put this to the worker.
    Ask(Request),
    /// Close any dialog.
    ShowBoard,
    /// Show why the pasted text was not opened.
    RefusePaste(Message),
    /// Empty the box for typed moves.
    ClearEntry,
}
