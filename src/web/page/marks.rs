//! Gives elements a player's colour and shape.

use super::dom::{Node, from_template};
use crate::rules::Player;

struct Look {
    /// The mark, as SVG strokes in a square of 100.
    path: &'static str,
    on_light: &'static str,
    on_dark: &'static str,
}

/// In order of play.
const LOOKS: [Look; Player::COUNT] = [
    Look {
        path: "M17 17 83 83M83 17 17 83",
        on_light: "#c03d24",
        on_dark: "#ff9478",
    },
    Look {
        path: "M50 13a37 37 0 0 0 0 74 37 37 0 0 0 0-74",
        on_light: "#19689c",
        on_dark: "#74c2f2",
    },
    Look {
        path: "M50 15 11 83H89Z",
        on_light: "#24753a",
        on_dark: "#8fd694",
    },
    Look {
        path: "M17 17V83H83V17Z",
        on_light: "#8441a8",
        on_dark: "#d9a8f5",
    },
];

pub fn colour(element: &Node, player: Option<Player>) {
    let Some(player) = player else {
        return element.patch("data-player", None);
    };
    element.set_style("--on-light", &LOOKS[player.index()].on_light);
    element.set_style("--on-dark", &LOOKS[player.index()].on_dark);
    element.set_printed("data-player", &player);
}

/// Makes the player's mark the only content of `holder`.
pub fn show(holder: &Node, player: Option<Player>) {
    holder.clear();
    if let Some(player) = player {
        holder.append(&drawing(player));
    }
}

pub fn drawing(player: Player) -> Node {
    let mark = from_template("#mark-template");
    mark.one("path").set("d", LOOKS[player.index()].path);
    mark
}

/// A copy of a template that stands for one player, with its `.badge` filled in.
pub fn from_template_for(template: &str, player: Player) -> Node {
    let element = from_template(template);
    colour(&element, Some(player));
    show(&element.one(".badge"), Some(player));
    element
}
