//! Draws what surrounds the board: status, messages, players' cards and buttons.

use super::dom::{Node, one, set_text};
use super::marks;
use crate::app::{Offer, View};
use crate::rules::{Player, Status};

const OFFERS: [(Offer, &str); 7] = [
    (Offer::BackToReview, ".offer[data-action=back-to-review]"),
    (Offer::TogglePause, "#pause"),
    (Offer::Retry, ".offer[data-action=retry]"),
    (Offer::TakeDraw, ".offer[data-action=take-draw]"),
    (Offer::BringBack, ".offer[data-action=bring-back]"),
    (Offer::CopyLink, ".offer[data-action=copy-link]"),
    (Offer::ReturnToLink, ".offer[data-action=return-to-link]"),
];

/// Makes a card for everyone in the roster.
pub fn build() {
    for player in Player::all() {
        let card = marks::stamp_for("#card-template", player);
        card.set("id", &format!("player-{player}"));
        card.one(".badge").set("aria-label", player.look().mark);
        card.put_before(&one(".draws"));
    }
}

pub fn draw(view: &View) {
    let (phase, in_front) = match view.status {
        Status::Turn(player) if view.waiting => ("waiting", Some(player)),
        Status::Turn(player) => ("playing", Some(player)),
        Status::Winner(player) => ("won", Some(player)),
        Status::Draw => ("drawn", None),
    };
    let game = one("#game");
    game.set("data-phase", phase);
    game.set_printed("data-players", &view.players.len());
    // Not on all of `#game`, or each turn would restyle every cell.
    for selector in ["#status", "#overlay"] {
        marks::colour(&one(selector), in_front);
    }
    one("#status").print(&view.status);
    set_text("#message", &view.message);
    let message = one("#message");
    message.set_class("notice", view.is_notice);
    message.set_class("thinking", view.is_thinking && !view.is_notice);
    message.set_class("advice", view.is_advice);
    let values_for = view.values_for.map(|player| format!("for Player {player}"));
    set_text("#about-mover", &values_for.unwrap_or_default());
    set_text("#pause", if view.is_paused { "Resume" } else { "Pause" });
    set_text("#warning", view.warning.unwrap_or_default());
    one("#help-in-a-row").print(&view.settings.in_a_row());
    draw_cards(view, in_front);
    draw_buttons(view);
}

fn draw_cards(view: &View, in_front: Option<Player>) {
    for player in Player::all() {
        let (card, seated) = (
            one(&format!("#player-{player}")),
            view.players.get(player.index()),
        );
        card.set_hidden(seated.is_none());
        card.set_class("in-front", in_front == Some(player));
        if let Some(seated) = seated {
            card.one(".role").set_text(seated.role);
            card.one(".wins").print(&seated.wins);
        }
    }
    one("#draws").print(&view.draws);
}

fn draw_buttons(view: &View) {
    let undo = one("#undo");
    // A keyboard player would lose their place if the button under them were truly disabled.
    let disabled = !view.can_undo && !undo.is(":focus-visible");
    undo.patch("disabled", disabled.then_some(""));
    undo.patch("aria-disabled", (!view.can_undo).then_some("true"));
    let left = view.undos_left.map(|left| format!("{left} left"));
    set_text("#undos-left", &left.unwrap_or_default());

    set_shown(&one("#redo"), view.can_redo);
    let is_over = view.status.is_over();
    set_shown(&one("#hint"), view.allows_hints && !is_over);
    set_shown(&one("#open-review"), is_over);
    for (offer, selector) in OFFERS {
        set_shown(&one(selector), view.offers.contains(&offer));
    }
}

/// A button that goes while it has the focus hands that to Settings, which is always there, and
/// where one Enter too many does no harm.
fn set_shown(button: &Node, is_shown: bool) {
    if !is_shown && button.is(":focus") {
        one("#open-settings").focus();
    }
    button.set_hidden(!is_shown);
}
