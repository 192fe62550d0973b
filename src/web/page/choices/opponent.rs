//! A friend or the computer, and its level.

use super::controls::{name_of_best, select};
use crate::app::ChoicesView;
use crate::rules::Seat;
use crate::web::page::dom::{one, set_words};

pub fn draw(view: &ChoicesView) {
    let has_computer = view.has_computer();
    one("#computer").control().set_checked(has_computer);
    one("#level").set_hidden(!has_computer);
    let level = view.level.map(Seat::Computer);
    select("#level", level.as_ref().map(|level| level as _));
    set_words("#level [value=best]", name_of_best(view.is_best_unbeatable));
}
