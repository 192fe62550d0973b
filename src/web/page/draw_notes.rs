//! Draws what the coach shows on a cell, and describes it for screen readers.

use web_sys::HtmlElement;

use super::dom::{Dom, DomResult, patch, within};
use crate::app::CellNote;
use crate::coach::Label;

pub fn draw(dom: &Dom, button: &HtmlElement, note: CellNote) -> DomResult {
    let classes = button.class_list();
    classes.toggle_with_force("lit", note.is_lit)?;
    classes.toggle_with_force("suggested", note.is_suggested)?;
    classes.toggle_with_force("imagined", note.imagined.is_some())?;
    let description = description(note);
    patch(
        button,
        "aria-describedby",
        Some(description.trim_end()).filter(|ids| !ids.is_empty()),
    )?;

    if let Ok(old) = within(button, ".tag") {
        old.remove();
    }
    let (kind, symbol, word) = match (note.order, note.label) {
        (Some(order), _) => ("order", order.to_string(), ""),
        (None, Some(Label::Win)) => ("win", "+".into(), "win"),
        (None, Some(Label::Draw)) => ("draw", "=".into(), "draw"),
        (None, Some(Label::Loss)) => ("loss", "−".into(), "loss"),
        (None, Some(Label::Guess(rank))) => ("guess", format!("{rank}?"), "estimate"),
        (None, None) => return Ok(()),
    };
    let tag = dom.document.create_element("span")?;
    tag.set_class_name("tag");
    tag.set_attribute("data-kind", kind)?;
    tag.set_text_content(Some(&symbol));
    dom.append_text(&tag, "small", word)?;
    button.append_with_node_1(&tag)
}

/// The ids of its parts, which are in `index.html`.
fn description(note: CellNote) -> String {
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
        None => return pointer.into(),
    };
    format!("{pointer}about-{value} about-mover")
}
