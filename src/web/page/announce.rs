//! Speaks to screen readers. Each sentence is added to a polite log, where it waits its turn;
//! replacing the text of a live region could cut off the sentence before.

use super::dom::{Dom, DomResult};

/// Far more than can be waiting to be read.
const LINES_KEPT: u32 = 40;

pub fn say(dom: &Dom, text: &str) -> DomResult {
    // An open dialog silences the rest of the page, so it has a log of its own.
    let log = dom
        .one("dialog[open] [role=log]")
        .or_else(|_| dom.one("#log"))?;
    dom.append_text(&log, "p", text)?;
    if log.child_element_count() > LINES_KEPT
        && let Some(oldest) = log.first_element_child()
    {
        oldest.remove();
    }
    Ok(())
}
