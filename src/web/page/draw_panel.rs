//! Draws what surrounds the board: status, messages, players' cards and buttons.

use web_sys::HtmlElement;

use super::dom::{Dom, DomResult, patch, within};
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
pub fn build(dom: &Dom) -> DomResult {
    Player::all().try_for_each(|player| {
        let card = marks::stamp_for(dom, "#card-template", player)?;
        card.set_id(&format!("player-{player}"));
        within(&card, ".badge")?.set_attribute("aria-label", player.look().mark)?;
        dom.one(".draws")?.before_with_node_1(&card)
    })
}

pub fn draw(dom: &Dom, view: &View) -> DomResult {
    let (phase, in_front) = match view.status {
        Status::Turn(player) if view.waiting => ("waiting", Some(player)),
        Status::Turn(player) => ("playing", Some(player)),
        Status::Winner(player) => ("won", Some(player)),
        Status::Draw => ("drawn", None),
    };
    let game = dom.one("#game")?;
    patch(&game, "data-phase", Some(phase))?;
    patch(&game, "data-players", Some(&view.players.len().to_string()))?;
    // Not on all of `#game`, or each turn would restyle every cell.
    for selector in ["#status", "#overlay"] {
        marks::colour(&dom.one(selector)?, in_front)?;
    }
    dom.set_text("#status", &view.status.to_string())?;
    dom.set_text("#message", &view.message)?;
    let message = dom.one("#message")?.class_list();
    message.toggle_with_force("notice", view.is_notice)?;
    message.toggle_with_force("thinking", view.is_thinking && !view.is_notice)?;
    message.toggle_with_force("advice", view.is_advice)?;
    let values_for = view.values_for.map(|player| format!("for Player {player}"));
    dom.set_text("#about-mover", &values_for.unwrap_or_default())?;
    dom.set_text("#pause", if view.is_paused { "Resume" } else { "Pause" })?;
    dom.set_text("#warning", view.warning.unwrap_or_default())?;
    dom.set_text("#help-in-a-row", &view.settings.in_a_row().to_string())?;
    draw_cards(dom, view, in_front)?;
    draw_buttons(dom, view)
}

fn draw_cards(dom: &Dom, view: &View, in_front: Option<Player>) -> DomResult {
    for player in Player::all() {
        let id = format!("#player-{player}");
        let (card, seated) = (dom.one(&id)?, view.players.get(player.index()));
        card.set_hidden(seated.is_none());
        let classes = card.class_list();
        classes.toggle_with_force("in-front", in_front == Some(player))?;
        if let Some(seated) = seated {
            dom.set_text(&format!("{id} .role"), seated.role)?;
            dom.set_text(&format!("{id} .wins"), &seated.wins.to_string())?;
        }
    }
    dom.set_text("#draws", &view.draws.to_string())
}

fn draw_buttons(dom: &Dom, view: &View) -> DomResult {
    let undo = dom.one("#undo")?;
    // A keyboard player would lose their place if the button under them were truly disabled.
    let disabled = !view.can_undo && !undo.matches(":focus-visible")?;
    patch(&undo, "disabled", disabled.then_some(""))?;
    patch(&undo, "aria-disabled", (!view.can_undo).then_some("true"))?;
    let left = view.undos_left.map(|left| format!("{left} left"));
    dom.set_text("#undos-left", &left.unwrap_or_default())?;

    set_shown(dom, &dom.one("#redo")?, view.can_redo)?;
    let is_over = view.status.is_over();
    set_shown(dom, &dom.one("#hint")?, view.allows_hints && !is_over)?;
    set_shown(dom, &dom.one("#open-review")?, is_over)?;
    for (offer, selector) in OFFERS {
        set_shown(dom, &dom.one(selector)?, view.offers.contains(&offer))?;
    }
    Ok(())
}

/// A button that goes from under a keyboard player hands the focus to Settings, which is always
/// there, and where one Enter too many does no harm.
fn set_shown(dom: &Dom, button: &HtmlElement, is_shown: bool) -> DomResult {
    if !is_shown && button.matches(":focus-visible")? {
        dom.one("#open-settings")?.focus()?;
    }
    button.set_hidden(!is_shown);
    Ok(())
}
