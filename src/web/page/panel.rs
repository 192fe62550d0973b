//! Draws what surrounds the board: status, messages, players' cards and buttons.

use super::dom::{Node, one, set_any_words, set_words};
use super::marks;
use crate::app::{Offer, Role, View};
use crate::rules::{Player, Status};
use crate::text::{Caption, Mark, Message};

const OFFERS: [(Offer, &str); 9] = [
    (Offer::BackToReview, ".offer[data-action=back-to-review]"),
    (Offer::TogglePause, "#pause"),
    (Offer::Retry, ".offer[data-action=retry]"),
    (Offer::Reload, ".offer[data-action=reload]"),
    (Offer::TakeDraw, ".offer[data-action=take-draw]"),
    (Offer::BringBack, ".offer[data-action=bring-back]"),
    (Offer::UseOwnSettings, ".offer[data-action=own-settings]"),
    (Offer::CopyLink, ".offer[data-action=copy-link]"),
    (Offer::ReturnToLink, ".offer[data-action=return-to-link]"),
];

/// Makes a card for every player.
pub fn build() {
    for player in Player::all() {
        let card = marks::from_template_for("#card-template", player);
        card.set("id", &format!("player-{player}"));
        card.one(".badge").set_label(&Mark(player));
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
    set_words("#status", &Message::from(view.status));
    set_any_words("#message", view.message.as_ref());
    let message = one("#message");
    message.set_class("notice", view.is_notice);
    message.set_class("thinking", view.is_thinking && !view.is_notice);
    message.set_class("advice", view.is_advice);
    let values_for = view.values_for.map(|player| Caption::ValuesFor { player });
    set_any_words("#about-mover", values_for.as_ref());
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
    let in_a_row = view.settings.in_a_row();
    set_words("#help-goal", &Caption::HelpGoal { in_a_row });
    draw_cards(view, in_front);
    draw_buttons(view);
}

pub fn caption_of(role: Role) -> Caption {
    match role {
        Role::You => Caption::RoleYou,
        Role::Friend => Caption::RoleFriend,
        Role::Computer => Caption::RoleComputer,
    }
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
            card.one(".role").set_words(&caption_of(seated.role));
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
    let left = view.undos_left.map(|count| Caption::UndoCount { count });
    set_any_words("#undos-left", left.as_ref());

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
