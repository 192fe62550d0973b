use std::cell::Cell;

use crate::app::View;
use crate::text::Caption;
use crate::web::page::dialogs;
use crate::web::page::dom::{document, one};
use crate::web::page::words::words;

pub struct LiveDrawing {
    /// The page's own.
    title: String,
    had_free_seat: Cell<bool>,
}

impl LiveDrawing {
    pub fn new() -> Self {
        Self {
            title: document().title(),
            had_free_seat: Cell::default(),
        }
    }

    pub fn draw(&self, view: &View) {
        let (live, title) = (view.live.unwrap_or_default(), self.title.clone());
        one("title").set_text(&match live.is_awaited {
            true => words(&Caption::TitleWhenAwaited { title }),
            false => title,
        });
        let is_now_full = self.had_free_seat.replace(live.free_seats > 0) && live.free_seats == 0;
        // The invitation has done its work, and covers the board.
        if is_now_full && dialogs::is_open("#invite") {
            dialogs::close_all();
        }
    }
}
