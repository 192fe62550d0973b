//! The list of a file's games.

use super::draw::describe;
use crate::app::{Event, ImportView, MyGamesEvent, SheetView};
use crate::i18n::MyGamesMessage;
use crate::web::page::dom::{all, from_template, one, set_words};
use crate::web::page::frame::Frame;
use crate::web::page::tab::Page;

/// So many rows are drawn at a time, as a file may have thousands of games.
const PAGE: usize = 50;

pub fn bind(page: &'static Page) {
    page.on("#import-more", "click", |page, _| {
        if let Some(SheetView::Import(view)) = page.app.borrow().sheet_view() {
            let first = one("#file-games").child_element_count() + 1;
            add_rows(&view);
            one("#file-games")
                .find(&format!("li:nth-child(n+{first}) input"))
                .inspect(|it| it.focus());
        }
    });
    page.on("#add-chosen", "click", |page, _| {
        let boxes = all("#file-games :checked");
        let places = boxes.iter().flat_map(|it| it.control().value().parse());
        page.send(Event::MyGames(MyGamesEvent::Import(places.collect())));
    });
    page.on("#add-all", "click", |page, _| {
        let sheet = page.app.borrow().sheet_view();
        if let Some(SheetView::Import(ImportView(games))) = sheet {
            page.send(Event::MyGames(MyGamesEvent::Import(
                (0..games.len()).collect(),
            )));
        }
    });
}

pub fn draw(frame: &Frame) {
    if let (Some(SheetView::Import(view)), Some(_)) = (&frame.sheet, &frame.opened) {
        set_words(
            "#import-title",
            &MyGamesMessage::GamesOfFile {
                count: view.0.len(),
            },
        );
        all("#file-games, #import .outcome")
            .iter()
            .for_each(|it| it.clear());
        add_rows(view);
    }
}

fn add_rows(ImportView(games): &ImportView) {
    let list = one("#file-games");
    let drawn = list.child_element_count() as usize;
    for (place, game) in games.iter().enumerate().skip(drawn).take(PAGE) {
        match game {
            Ok(game) => {
                let row = from_template("#file-game-template");
                row.one("input").set_printed("value", &place);
                describe(&row, game);
                list.append(&row);
            }
            Err(reason) => list.append_text("li", &"").set_words(reason),
        }
    }
    one("#import-more").set_hidden(drawn + PAGE >= games.len());
}
