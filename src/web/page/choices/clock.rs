//! The clock of a custom game: a list of presets, and fields for its two numbers.

use super::controls::select;
use crate::record::TimeControl;
use crate::web::page::dom::{Node, find, one};

const MINUTE: f64 = 60.0;

pub fn draw(clock: Option<TimeControl>) {
    let preset = clock.map_or("0+0".into(), |it| {
        format!("{}+{}", it.seconds(), it.increment())
    });
    let is_listed = find(&format!("#clock [value='{preset}']")).is_some();
    select("#clock", is_listed.then_some(&preset));
    // A form cannot be closed while it has an empty field that is merely hidden.
    for attribute in ["hidden", "disabled"] {
        one("#time").patch(attribute, clock.is_none().then_some(""));
    }
    if let Some(clock) = clock {
        let minutes = (f64::from(clock.seconds()) / MINUTE * 100.0).round() / 100.0;
        for (field, value) in [
            ("#minutes", minutes),
            ("#increment", clock.increment().into()),
        ] {
            // What is being typed, or has been refused, stays as it is.
            if !one(field).is(":focus") {
                one(field).control().set_value_as_number(value);
            }
        }
    }
}

/// The clock that a changed control asks for. The browser says what is wrong with a bad number.
pub fn read(changed: &Node) -> Option<Option<TimeControl>> {
    let field = |id| one(id).control().value_as_number();
    let (seconds, increment) = match changed.control().value().split_once('+') {
        _ if !changed.control().report_validity() => return None,
        Some((seconds, added)) if changed.is("select") => {
            (seconds.parse().ok()?, added.parse().ok()?)
        }
        _ => (
            (field("#minutes") * MINUTE).round() as usize,
            field("#increment") as usize,
        ),
    };
    TimeControl::new(seconds, increment).ok()
}
