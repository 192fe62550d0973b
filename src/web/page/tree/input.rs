//! The tree's buttons and keys.

use crate::app::{Event, Step, TreeEvent};
use crate::minimax::Method;
use crate::record::{read_moves, write_moves};
use crate::web::page::covers::key_for;
use crate::web::page::dom::{Node, all, attribute_at, document, find, one, plain_key, target_in};
use crate::web::page::moves::input::step_for;
use crate::web::page::tab::Page;

pub fn bind(page: &'static Page) {
    page.on("[data-walk]", "click", |page, event| {
        page.send(
            match &*attribute_at(event, "data-walk").unwrap_or_default() {
                "undo" => Event::Undo,
                "example" => Event::Tree(TreeEvent::Example),
                "back" => Event::Step(Step::Back),
                "step" => Event::Step(Step::On),
                _ => Event::Tree(TreeEvent::TogglePlay),
            },
        );
    });
    page.on("#prunes, #folds", "change", |page, _| {
        let [prunes, folds] = ["#prunes", "#folds"].map(|it| one(it).control().checked());
        page.send(Event::Tree(TreeEvent::Use(Method { prunes, folds })));
    });
    page.on("#levels", "click", |page, event| {
        if let Some(path) =
            attribute_at(event, "data-path").filter(|_| !page.clicks.borrow().is_repeat)
        {
            page.send(Event::Tree(TreeEvent::Toggle(
                read_moves(&path).flatten().collect(),
            )));
        }
    });
    // The tree is one tab stop: the board that last had the focus.
    page.on("#levels", "focusin", |_, event| {
        all("#levels [tabindex='0']")
            .iter()
            .for_each(|it| it.set("tabindex", "-1"));
        target_in(event, "button").inspect(|it| it.set("tabindex", "0"));
    });
    page.on("#levels", "keydown", |_, event| {
        if let Some((button, key)) = target_in(event, "button").zip(plain_key(event))
            && key.starts_with("Arrow")
        {
            event.prevent_default();
            neighbour(&button, &key).inspect(|it| it.focus());
        }
    });
    page.listen(&document(), "keydown", |page, event| {
        if let Some(step) = key_for("tree", event).and_then(|key| step_for(&key)) {
            event.prevent_default();
            page.send(match step {
                Step::ToGame => Event::Close,
                step => Event::Step(step),
            });
        }
    });
}

/// Up is the parent, and down is the first child, for which the board is opened.
fn neighbour(button: &Node, key: &str) -> Option<Node> {
    let path = button.get_attribute("data-path")?;
    match key {
        "ArrowUp" => {
            let cells = Vec::from_iter(read_moves(&path).flatten());
            find(&format!(
                "[data-path='{}']",
                write_moves(cells.split_last()?.1)
            ))
        }
        "ArrowDown" => {
            button.is("[aria-expanded=false]").then(|| button.click());
            let start = if path.is_empty() {
                String::new()
            } else {
                format!("[data-path^='{path}']")
            };
            find(&format!(
                ".level:has(> [data-path='{path}']) + .level button{start}"
            ))
        }
        _ => {
            let row = all(&format!(".level:has(> [data-path='{path}']) button"));
            let place = row.iter().position(|it| it == button)?;
            row.get(place.checked_add_signed(if key == "ArrowLeft" { -1 } else { 1 })?)
                .cloned()
        }
    }
}
