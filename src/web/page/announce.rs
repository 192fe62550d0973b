//! Speaks to screen readers. Each sentence is added to a polite log, where it waits its turn;
//! replacing the text of a live region could cut off the sentence before.

use super::dom::{find, one};
use super::words::words;
use crate::i18n::Words;

/// Far more than can be waiting to be read.
const LINES_KEPT: u32 = 40;

pub fn say(message: &dyn Words) {
    // An open dialog silences the rest of the page, so it has a log of its own.
    let own = find("dialog[open]").and_then(|dialog| dialog.find("[role=log]"));
    let log = own.unwrap_or_else(|| one("#log"));
    log.append_text("p", &words(message));
    if log.child_element_count() > LINES_KEPT {
        log.one("p").remove();
    }
}
