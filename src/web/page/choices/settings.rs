//! The preferences.

use wasm_bindgen::prelude::*;

use super::controls::{add_options, check, select};
use crate::app::can_flip;
use crate::rules::{Look, Settings};
use crate::store::Preferences;
use crate::web::page::dom::one;
use crate::web::page::frame::Frame;
use crate::web::page::{dialogs, language};

#[wasm_bindgen]
extern "C" {
    /// `www/theme.js` defines it.
    #[wasm_bindgen(js_name = showTheme)]
    fn show_theme(theme: &str);
}

pub fn build() {
    add_options("#undo-limit", Settings::UNDOS);
}

/// Gives the whole page its theme and its language.
pub fn apply(preferences: &Preferences) {
    show_theme(preferences.theme.key());
    language::choose(&preferences.language);
}

pub fn draw(frame: &Frame) {
    let view = frame.app.preferences();
    if !dialogs::is_open("#settings") {
        return;
    }
    select("#language", Some(&view.language));
    // Another version may have stored one that this one lacks.
    if one("#language").control().value().is_empty() {
        select("#language", None);
    }
    hide_what_does_not_apply(frame);
    one("#all-paper").control().set_checked(view.is_all_paper);
    one("#sound").control().set_checked(!view.is_muted);
    check("theme", &view.theme.key());
    one("#show-values").control().set_checked(view.shows_values);
    one("#flip")
        .control()
        .set_checked(frame.counts_from_bottom());
    one("#allow-hints")
        .control()
        .set_checked(frame.choices.allows_hints);
    select(
        "#undo-limit",
        frame
            .choices
            .settings
            .undos()
            .as_ref()
            .map(|limit| limit as _),
    );
}

fn hide_what_does_not_apply(frame: &Frame) {
    let choices = &frame.choices;
    let has_own_look = Look::of(choices.settings) != Look::Paper;
    for (row, applies) in [
        // While it is on, it also changes the tiles of other games.
        (
            "#paper-row",
            has_own_look || frame.app.preferences().is_all_paper,
        ),
        ("#values-row", choices.allows_hints),
        ("#hints-row", !choices.is_live),
        ("#flip-row", can_flip(choices.settings)),
        ("#undos-row", !choices.is_live),
    ] {
        // A switch that has just been turned off stays under the finger.
        if applies || frame.has_opened("settings") {
            one(row).set_hidden(!applies);
        }
    }
}
