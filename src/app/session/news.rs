//! What there is to tell of a session.

use super::Session;
use crate::rules::Settings;
use crate::text::Message;

/// The news, any winning lines, and the status.
pub fn with_status(mut news: Message, session: &Session) -> Message {
    for line in session.position().winning_lines() {
        if let [from, .., to] = line[..] {
            news = news.then(Message::WinningLine { from, to });
        }
    }
    let status = Box::new(session.status().into());
    news.then(Message::StatusSaid { status })
}

pub fn new_game(settings: Settings) -> Message {
    Message::NewGame {
        width: settings.width(),
        height: settings.height(),
        in_a_row: settings.in_a_row(),
        players: settings.players(),
    }
}

pub fn opened(session: &Session) -> Message {
    let settings = session.settings();
    let Some(cell) = session.last_move() else {
        return new_game(settings);
    };
    let opened = Message::GameOpened {
        width: settings.width(),
        height: settings.height(),
        in_a_row: settings.in_a_row(),
        players: settings.players(),
    };
    opened.then(Message::LastMoveWas { cell })
}
