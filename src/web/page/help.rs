//! How to play the game on show.

use super::dialogs;
use super::dom::set_words;
use super::frame::Frame;
use crate::i18n::Message;

pub fn draw(frame: &Frame) {
    if dialogs::is_open("#help") {
        let settings = frame.view.board.position.settings();
        let (rules, in_a_row) = (settings.rules(), settings.in_a_row());
        set_words("#help-turns", &Message::HelpTurns { rules });
        set_words("#help-goal", &Message::HelpGoal { rules, in_a_row });
        set_words("#help-draw", &Message::HelpDraw { rules });
    }
}
