//! Draws what the coach shows on a cell, and describes it for screen readers.

use crate::analysis::Label;
use crate::app::CellNote;
use crate::i18n::Message;
use crate::rules::Player;
use crate::web::page::dom::{Node, set_words};
use crate::web::page::words::words;

pub fn draw(button: &Node, note: CellNote) {
    button.set_class("lit", note.is_lit);
    button.set_class("suggested", note.is_suggested);
    button.set_class("imagined", note.imagined.is_some());
    button.set_class("valued", note.label.is_some());
    button.set_class("numbered", note.number.is_some());
    let description = description(note);
    button.patch("aria-describedby", description.as_deref());

    if let Some(old) = button.find(".tag") {
        old.remove();
    }
    let (kind, symbol, word) = match (note.order, note.label) {
        (Some(order), _) => ("order", order.to_string(), String::new()),
        (None, Some(label @ Label::Win)) => ("win", "+".into(), words(&label)),
        (None, Some(label @ Label::Draw)) => ("draw", "=".into(), words(&label)),
        (None, Some(label @ Label::Loss)) => ("loss", "−".into(), words(&label)),
        (None, Some(Label::Guess(rank))) => {
            ("guess", format!("{rank}?"), words(&Message::Estimate))
        }
        (None, None) => match note.number {
            Some(number) => ("number", number.to_string(), String::new()),
            None => return,
        },
    };
    let tag = button.append_text("span", &symbol);
    tag.set_class("tag", true);
    tag.set("data-kind", kind);
    let letters = word.chars().count().max(1);
    tag.append_text("small", &word)
        .set_style("--letters", &letters);
}

/// Words the descriptions that the cells' values refer to.
pub fn describe_values(player: Player) {
    for value in ["win", "draw", "loss", "guess-1", "guess-2", "guess-3"] {
        let (id, value) = (format!("#about-{value}"), value.into());
        set_words(&id, &Message::ValueFor { value, player });
    }
}

/// The ids of its parts, which are in `index.html`.
fn description(note: CellNote) -> Option<String> {
    let pointer = match (note.is_suggested, note.is_lit) {
        (true, _) => "about-suggested ",
        (false, true) => "about-lit ",
        (false, false) => "",
    };
    let value = match note.label {
        Some(Label::Win) => "win",
        Some(Label::Draw) => "draw",
        Some(Label::Loss) => "loss",
        Some(Label::Guess(rank)) => &format!("guess-{rank}"),
        None => return pointer.strip_suffix(' ').map(String::from),
    };
    Some(format!("{pointer}about-{value}"))
}
