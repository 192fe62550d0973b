//! Gives elements a player's colour and shape, from the roster.

use super::dom::{Node, stamp};
use crate::rules::Player;

pub fn colour(element: &Node, player: Option<Player>) {
    let Some(player) = player else {
        return element.patch("data-player", None);
    };
    element.set_style("--on-light", &player.look().on_light);
    element.set_style("--on-dark", &player.look().on_dark);
    element.set_printed("data-player", &player);
}

/// Makes the player's mark the only content of `holder`.
pub fn show(holder: &Node, player: Option<Player>) {
    holder.clear();
    if let Some(player) = player {
        let mark = stamp("#mark-template");
        mark.one("path").set("d", player.look().path);
        holder.append(&mark);
    }
}

/// A copy of a template that stands for one player, with its `.badge` and `.name` filled in.
pub fn stamp_for(template: &str, player: Player) -> Node {
    let element = stamp(template);
    colour(&element, Some(player));
    show(&element.one(".badge"), Some(player));
    element.one(".name").print(&format_args!("Player {player}"));
    element
}
