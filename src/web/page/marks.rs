//! Gives elements a player's piece. Its colours are in `www/styles/pieces.css`.

use super::dom::{Node, from_template};
use crate::rules::{Look, Player};

/// Each player's mark, as SVG strokes in a square of 100. A disc has it stamped in.
const SHAPES: [&str; Player::COUNT] = [
    "M17 17 83 83M83 17 17 83",
    "M50 13a37 37 0 0 0 0 74 37 37 0 0 0 0-74",
    "M50 15 11 83H89Z",
    "M17 17V83H83V17Z",
];

pub fn colour(element: &Node, look: Look, player: Option<Player>) {
    element.patch("data-player", player.map(|it| it.to_string()).as_deref());
    element.patch("data-piece", player.map(|it| look.piece(it)));
}

/// Makes the player's piece the only content of `holder`, unless it is that already.
pub fn show(holder: &Node, look: Look, player: Option<Player>) {
    let shown = holder
        .find(".mark")
        .and_then(|it| it.get_attribute("data-piece"));
    if shown.as_deref() != player.map(|it| look.piece(it)) {
        holder.clear();
        player.inspect(|&player| holder.append(&drawing(look, player)));
    }
}

pub fn drawing(look: Look, player: Player) -> Node {
    let piece = from_template(&format!("#piece-of-{}", look.key()));
    piece.set("data-piece", look.piece(player));
    piece
        .find("path")
        .inspect(|it| it.set("d", SHAPES[player.index()]));
    piece
}

/// Gives an element a player's colour, and their piece in its `.badge`.
pub fn add_piece(element: &Node, look: Look, player: Player) {
    colour(element, look, Some(player));
    show(&element.one(".badge"), look, Some(player));
}

/// Makes an element stand for a player, who in a swap opening has no colour yet.
pub fn dress(element: &Node, look: Look, player: Player) {
    add_piece(element, look, player);
    element.one(".badge").set_class("undecided", look.is_open());
}

/// A copy of a template that stands for one player.
pub fn from_template_for(template: &str, look: Look, player: Player) -> Node {
    let element = from_template(template);
    dress(&element, look, player);
    element
}
