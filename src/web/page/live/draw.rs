use std::cell::Cell;

use crate::i18n::{Caption, LiveMessage, Mark};
use crate::rules::Player;
use crate::web::page::dialogs;
use crate::web::page::dom::{one, set_words};
use crate::web::page::frame::Frame;
use crate::web::page::panel::SEAT_ACTIONS;

#[derive(Default)]
pub struct LiveDrawing {
    had_free_seat: Cell<bool>,
}

impl LiveDrawing {
    pub fn draw(&self, frame: &Frame) {
        let live = frame.play().and_then(|it| it.live).unwrap_or_default();
        let title = Caption::Title;
        match live.is_awaited {
            true => set_words("title", &LiveMessage::TitleWhenAwaited { title }),
            false => set_words("title", &title),
        }
        for (action, mark) in SEAT_ACTIONS.iter().zip(Player::all().map(Mark)) {
            set_words(
                &format!("[data-action={action}]"),
                &LiveMessage::TakeSeat { mark },
            );
        }
        let is_now_full = self.had_free_seat.replace(live.free_seats > 0) && live.free_seats == 0;
        // The invitation has done its work, and covers the board.
        if is_now_full && dialogs::is_open("#invite") {
            one("#invite").dialog().close();
        }
    }
}
