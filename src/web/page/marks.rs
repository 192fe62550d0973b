//! Gives elements a player's colour and shape, from the roster.

use web_sys::{Element, HtmlElement};

use super::dom::{Dom, DomResult, patch, within};
use crate::rules::Player;

pub fn colour(element: &HtmlElement, player: Option<Player>) -> DomResult {
    if let Some(look) = player.map(Player::look) {
        element.style().set_property("--on-light", look.on_light)?;
        element.style().set_property("--on-dark", look.on_dark)?;
    }
    let letter = player.map(|player| player.to_string());
    patch(element, "data-player", letter.as_deref())
}

/// Makes the player's mark the only content of `holder`.
pub fn show(dom: &Dom, holder: &Element, player: Option<Player>) -> DomResult {
    holder.set_text_content(None);
    let Some(player) = player else {
        return Ok(());
    };
    let mark = dom.stamp("#mark-template")?;
    within(&mark, "path")?.set_attribute("d", player.look().path)?;
    holder.append_with_node_1(&mark)
}

/// A copy of a template that stands for one player, with its `.badge` and `.name` filled in.
pub fn stamp_for(dom: &Dom, template: &str, player: Player) -> DomResult<HtmlElement> {
    let element = dom.stamp(template)?;
    colour(&element, Some(player))?;
    show(dom, within(&element, ".badge")?.as_ref(), Some(player))?;
    within(&element, ".name")?.set_text_content(Some(&format!("Player {player}")));
    Ok(element)
}
