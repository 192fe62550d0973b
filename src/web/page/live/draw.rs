use std::cell::Cell;

use crate::app::View;
use crate::text::Caption;
use crate::web::page::dialogs;
use crate::web::page::dom::set_words;

#[derive(Default)]
pub struct LiveDrawing {
    had_free_seat: Cell<bool>,
}

impl LiveDrawing {
    pub fn draw(&self, view: &View) {
        let live = view.live.unwrap_or_default();
        let title = Caption::Title.into();
        set_words(
            "title",
            &match live.is_awaited {
                true => Caption::TitleWhenAwaited { title },
                false => Caption::Title,
            },
        );
        let is_now_full = self.had_free_seat.replace(live.free_seats > 0) && live.free_seats == 0;
        // The invitation has done its work, and covers the board.
        if is_now_full && dialogs::is_open("#invite") {
            dialogs::close_all();
        }
    }
}
