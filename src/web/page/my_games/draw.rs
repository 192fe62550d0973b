use std::cell::RefCell;

use js_sys::{Array, Date, Function, Intl::DateTimeFormat, Object, Reflect};
use wasm_bindgen::JsValue;

use super::thumbnail::thumbnail;
use crate::app::{App, LevelRecord, ListedGame};
use crate::i18n::LevelName;
use crate::web::page::dom::{Node, from_template, one, or_throw, set_any_words, set_words};
use crate::web::page::language;
use crate::web::page::words::words_naming;

/// More than a screen holds.
const ROWS_AT_ONCE: usize = 12;

thread_local! {
    /// The games that have no row yet, the next one last.
    static UNDRAWN: RefCell<Vec<u32>> = RefCell::default();
}

/// Draws it afresh. It then stays as it is, so that a deleted game keeps its row.
pub fn draw(app: &App) {
    let mut view = app.my_games();
    set_any_words("#list-note", view.note.as_ref());
    one("#level-records").set_hidden(view.records.is_empty());
    let table = one("#level-records tbody");
    table.clear();
    view.records
        .iter()
        .for_each(|record| table.append(&record_row(record)));
    one("#suggestion").set_hidden(view.suggestion.is_none());
    if let Some((reason, action)) = &view.suggestion {
        set_words("#suggestion p", reason);
        set_words("#try-level", action);
    }
    view.ids.reverse();
    UNDRAWN.set(view.ids);
    one("#listed").clear();
    draw_more(app);
}

/// Returns the first of the new rows.
pub fn draw_more(app: &App) -> Option<Node> {
    let ids = UNDRAWN.with_borrow_mut(|ids| ids.split_off(ids.len().saturating_sub(ROWS_AT_ONCE)));
    let (list, format_date) = (one("#listed"), date_format());
    let row_of = |&id| Some(row(id, app.listed_game(id)?, &format_date));
    let rows: Vec<_> = ids.iter().rev().filter_map(row_of).collect();
    rows.iter().for_each(|row| list.append(row));
    one("#show-more").set_hidden(UNDRAWN.with_borrow(Vec::is_empty));
    rows.into_iter().next()
}

pub fn set_deleted(row: &Node, is_deleted: bool) {
    row.set_class("deleted", is_deleted);
    row.one(".open").patch("disabled", is_deleted.then_some(""));
}

fn record_row(record: &LevelRecord) -> Node {
    let row = from_template("#record-template");
    row.one("th").set_words(&LevelName(record.level));
    for count in [record.wins, record.draws, record.losses] {
        row.append_text("td", &count);
    }
    row
}

fn row(id: u32, game: ListedGame, format_date: &Function) -> Node {
    let row = from_template("#listed-template");
    row.set_printed("data-id", &id);
    let picture = thumbnail(&game.position);
    picture.set_class("flipped", game.is_flipped);
    picture.put_before(&row.one(".facts"));
    for (part, message) in [
        (".rules", &game.rules),
        (".players", &game.players),
        (".result", &game.result),
    ] {
        row.one(part).set_text(&words_naming(message, &game.names));
    }
    if let Some(seconds) = game.date {
        let date = Date::new(&(f64::from(seconds) * 1000.0).into());
        let text = or_throw(format_date.call1(&JsValue::NULL, &date));
        row.one(".date")
            .set_text(&text.as_string().unwrap_or_default());
    }
    row.one(".facts").set("id", &format!("listed-{id}"));
    row.one(".delete")
        .set("aria-describedby", &format!("listed-{id}"));
    row
}

/// As the page's language writes dates.
fn date_format() -> Function {
    let options = Object::new();
    for (part, style) in [("dateStyle", "medium"), ("timeStyle", "short")] {
        or_throw(Reflect::set(&options, &part.into(), &style.into()));
    }
    DateTimeFormat::new(&Array::of1(&language::locale().into()), &options).format()
}
