//! Draws what surrounds the board: status, messages and buttons.

use super::dom::{Node, one, set_any_words, set_words};
use super::marks;
use crate::app::{Offer, Outcome, View};
use crate::i18n::{Caption, Message};
use crate::notation::sets_direction;
use crate::rules::Status;

/// In letters: two lines on the smallest phone.
const SHORT_MESSAGE: usize = 72;

const OFFERS: [(Offer, &str); 19] = [
    (Offer::Review, ".offer[data-action=review]"),
    (Offer::RowsFromBottom, ".offer[data-action=flip]"),
    (Offer::BackToReview, ".offer[data-action=back-to-review]"),
    (Offer::TogglePause, "#pause"),
    (Offer::Retry, ".offer[data-action=retry]"),
    (Offer::Reload, ".offer[data-action=reload]"),
    (Offer::TakeDraw, ".offer[data-action=take-draw]"),
    (Offer::BringBack, ".offer[data-action=bring-back]"),
    (Offer::UseOwnSettings, ".offer[data-action=own-settings]"),
    (Offer::CopyLink, ".offer[data-action=copy-link]"),
    (Offer::ReturnToLink, ".offer[data-action=return-to-link]"),
    (Offer::SendLink, ".offer[data-extra=send-link]"),
    (Offer::Invite, ".offer[data-extra=invite]"),
    (Offer::TakeLink, ".offer[data-action=take-link]"),
    (Offer::GoOnByLink, ".offer[data-action=by-link]"),
    (Offer::Leave, ".offer[data-action=leave]"),
    (Offer::Withdraw, ".offer[data-action=withdraw]"),
    (Offer::Yes, ".offer[data-action=yes]"),
    (Offer::No, ".offer[data-action=no]"),
];

/// Those that have a row of their own.
const ROW: [(Offer, &str); 4] = [
    (Offer::SendLink, "#remote [data-extra]"),
    (Offer::PlayBothSides, "#remote [data-action=both-sides]"),
    (Offer::Resign, "#remote [data-action=resign]"),
    (Offer::Leave, "#remote [data-action=leave]"),
];

pub fn draw(view: &View) {
    let (phase, in_front) = match view.shown_status {
        Status::Turn(player) if view.waiting => ("waiting", Some(player)),
        Status::Turn(player) => ("playing", Some(player)),
        Status::Winner(player) => ("won", Some(player)),
        Status::Draw => ("drawn", None),
    };
    one("body").set_class("awaiting", view.awaits_puzzle);
    let game = one("#game");
    set_words("h1", &Caption::game_name(view.shown_settings));
    game.set_printed("data-rules", &view.shown_settings.rules());
    game.set("data-phase", phase);
    game.set_printed("data-players", &view.players.len());
    // Not on all of `#game`, or each turn would restyle every cell.
    for selector in ["#status", "#overlay", "#frame", ".messages"] {
        marks::colour(&one(selector), in_front);
    }
    set_words("#status", &Message::from(view.shown_status));
    one("#status").set_printed("data-status", &view.shown_status);
    let outcome = view.outcome.map(|outcome| match outcome {
        Outcome::Win => "win",
        Outcome::Loss => "loss",
        Outcome::Draw => "draw",
    });
    let panel = one(".panel");
    panel.patch("data-outcome", outcome);
    // Classes, because `:has()` here would restyle the whole panel at each move.
    panel.set_class("advising", view.is_advice);
    panel.set_class("asking", view.offers.contains(&Offer::Yes));
    panel.set_class("remote", view.is_remote);
    panel.set_class("notifying", view.is_notice);
    set_any_words("#message", view.message.as_ref());
    let message = one("#message");
    message.set_class("thinking", view.is_thinking && !view.is_notice);
    // Where it has to scroll, the keyboard must reach it.
    let is_long = width(&message.text_content().unwrap_or_default()) > SHORT_MESSAGE;
    panel.set_class("at-length", is_long);
    message.patch("tabindex", is_long.then_some("0"));
    set_words(
        "#pause",
        if view.is_paused {
            &Caption::Resume
        } else {
            &Caption::Pause
        },
    );
    set_any_words("#warning", view.warning.as_ref());
    // WebKit does not restyle for `:has(:empty)`.
    one("header").set_class("warns", view.warning.is_some());
    one(".messages").set_class("wordless", view.message.is_none());
    draw_buttons(view);
}

/// Roughly, in letters.
fn width(text: &str) -> usize {
    let widths = text.chars().map(|character| match character {
        _ if sets_direction(character) => 0,
        // Chinese and Japanese, and emoji.
        '\u{2e80}'.. => 2,
        _ => 1,
    });
    widths.sum()
}

fn draw_buttons(view: &View) {
    let undo = one("#undo");
    // A keyboard player would lose their place if the button under them were truly disabled.
    let disabled = !view.can_undo && !undo.is(":focus-visible");
    undo.patch("disabled", disabled.then_some(""));
    undo.patch("aria-disabled", (!view.can_undo).then_some("true"));
    let left = view.undos_left.map(|count| Caption::UndoCount { count });
    set_any_words("#undos-left", left.as_ref());

    set_shown(&one("#redo"), view.can_redo);
    let is_over = view.status.is_over();
    set_shown(&one("#hint"), view.allows_hints && !is_over);
    // Review then reaches down into Hint's place, so the other actions stay where they are.
    one(".controls").set_class("had-hint", view.allows_hints && is_over);
    set_shown(&one("#opponent"), !is_over && !view.is_remote);
    set_shown(&one("#remote"), !is_over && view.is_remote);
    set_shown(&one("#play-again"), is_over);
    set_shown(&one("#open-review"), is_over);
    for (offer, selector) in OFFERS {
        let is_here = is_over || !offer.has_own_row();
        set_shown(&one(selector), is_here && view.offers.contains(&offer));
    }
    for (offer, selector) in ROW {
        set_shown(&one(selector), view.offers.contains(&offer));
    }
}

/// A control that goes while it has the focus hands that to Settings, which stays, and
/// where one Enter too many does no harm.
fn set_shown(control: &Node, is_shown: bool) {
    if !is_shown && control.is(":focus-within") {
        one("#open-settings").focus();
    }
    control.set_hidden(!is_shown);
}
