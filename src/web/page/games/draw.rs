use super::picture::picture;
use crate::record::{Cursor, GameRecord};
use crate::web::page::frame::Frame;
use crate::web::page::panel::show_buttons;

use crate::rules::Position;
use crate::web::page::dialogs;
use crate::web::page::dom::{Node, all, one, set_text};

pub fn draw(frame: &Frame) {
    let view = &frame.choices;
    if !dialogs::is_open("#games") {
        return;
    }
    if frame.has_opened("games") {
        one("#pasted").control().set_value("");
        set_text("#paste-fault", "");
    }
    for tile in all("[data-game]") {
        let Some(position) = position_of(&tile, "data-game") else {
            wasm_bindgen::throw_str("the page has a tile with no game");
        };
        if tile.find(".picture").is_none() {
            picture(&position).put_before(&tile.one("span"));
        }
        let is_on_show = position.settings().variant() == view.settings.variant();
        tile.patch("aria-current", is_on_show.then_some("true"));
    }
    show_buttons("#games [data-action]:not(#resetting *)", &view.buttons);
    // A match has a score of its own, which no one device can reset.
    one("#resetting").set_hidden(view.is_remote);
}

/// The position of the link in this attribute.
pub fn position_of(element: &Node, attribute: &str) -> Option<Position> {
    let record =
        GameRecord::take_from(&mut element.get_attribute(attribute)?.parse().ok()?).ok()?;
    Some(Cursor::at_end(&record).position().clone())
}
