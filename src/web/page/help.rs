//! How to play the game on show.

use super::dialogs;
use super::dom::set_words;
use super::tab::Page;
use crate::app::View;
use crate::i18n::ExtrasMessage;

pub fn bind(page: &'static Page) {
    page.on("#open-help", "click", |page, _| page.open_dialog("#help"));
}

pub fn draw(view: &View) {
    if dialogs::is_open("#help") {
        let (rules, in_a_row) = (view.shown_settings.rules(), view.shown_settings.in_a_row());
        set_words("#help-turns", &ExtrasMessage::HelpTurns { rules });
        set_words("#help-goal", &ExtrasMessage::HelpGoal { rules, in_a_row });
        set_words("#help-draw", &ExtrasMessage::HelpDraw { rules });
    }
}
