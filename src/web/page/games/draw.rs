use super::picture::picture;
use crate::app::{Session, View};
use crate::rules::Position;
use crate::web::page::dialogs;
use crate::web::page::dom::{Node, all, one};

pub fn draw(view: &View) {
    if !dialogs::is_open("#games") {
        return;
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
    for (action, is_offered) in [
        ("bring-back", view.can_bring_back),
        ("own-settings", view.can_use_own_settings),
        ("return-to-link", view.can_return_to_link),
        ("back-to-review", view.can_leave_practice),
    ] {
        let button = one(&format!("#games [data-action={action}]"));
        button.set_hidden(!is_offered);
    }
}

/// From the link in this attribute.
pub fn position_of(element: &Node, attribute: &str) -> Option<Position> {
    let link = element.get_attribute(attribute)?.parse().ok()?;
    Some(Session::open(&link).ok()?.position().clone())
}
