use std::cell::RefCell;
use std::rc::Rc;

use crate::app::{ListedGame, MyGamesView, Restoring, SheetView};
use crate::i18n::{Caption, LevelName, MyGamesMessage};
use crate::rules::{Rules, Settings, rule_sets};
use crate::web::page::dom::{Node, all, from_template, one, set_any_words};
use crate::web::page::frame::Frame;
use crate::web::page::language::format_date;
use crate::web::page::pictures::thumbnail::thumbnail;
use crate::web::page::words::words_naming;

const DATE_AND_TIME: [(&str, &str); 2] = [("dateStyle", "medium"), ("timeStyle", "short")];

thread_local! {
    /// The games that have a row.
    static DRAWN: RefCell<Vec<Rc<ListedGame>>> = RefCell::default();
}

/// `is_persistent` is the browser's answer, once it has been asked to keep the games.
pub fn draw(frame: &Frame, is_persistent: Option<bool>) {
    let Some(SheetView::MyGames(view)) = &frame.sheet else {
        return;
    };
    set_any_words("#list-note", view.note.as_ref());
    let date = view
        .last_backup
        .map(|it| format_date(it as f64, &DATE_AND_TIME));
    let is_at_risk = is_persistent != Some(true) && !view.games.is_empty();
    set_any_words(
        "#last-backup",
        is_at_risk.then_some(&MyGamesMessage::LastBackup { date }),
    );
    draw_restoring(view.restoring.as_ref());
    // A match has a score of its own, which no one device can reset.
    one("#resetting").set_hidden(frame.choices.is_remote);
    draw_records(view);
    DRAWN.with_borrow_mut(|drawn| draw_list(view, drawn));
    one("#filter").set_hidden(
        view.games.is_empty() && !view.is_filtered && !one("#filter").is(":focus-within"),
    );
    one("#listed").set_class("filtered", view.is_filtered);
    if frame.opened.is_some() {
        reset_filter();
        one("#my-games .outcome").clear();
        one("#pasted").control().set_value("");
        one("#my-games .scrolling").set_scroll_top(0);
    }
}

fn reset_filter() {
    all("#filter-game option + option")
        .iter()
        .for_each(|it| it.remove());
    for (place, (rules, in_a_row)) in listed_games().enumerate() {
        let option = one("#filter-game").append_text("option", &"");
        option.set_words(&Caption::GameName { rules, in_a_row });
        option.set_printed("value", &place);
    }
    all("#filter > *")
        .iter()
        .for_each(|it| it.control().set_value(""));
}

/// The kinds of game that the list can be narrowed to.
pub fn listed_games() -> impl Iterator<Item = (Rules, usize)> {
    let others = rule_sets().into_iter().skip(1);
    let classic = [3, 4, 5].map(|in_a_row| (Rules::Classic, in_a_row));
    classic
        .into_iter()
        .chain(others.map(|it| (it, Settings::from(it).in_a_row())))
}

/// Older games are added to the rows that are there. Only a new list is drawn afresh.
fn draw_list(view: &MyGamesView, drawn: &mut Vec<Rc<ListedGame>>) {
    let (list, more) = (one("#listed"), one("#show-more"));
    if !drawn
        .first()
        .zip(view.games.first())
        .is_some_and(|(a, b)| Rc::ptr_eq(a, b))
    {
        drawn.clear();
        list.clear();
    }
    for game in &view.games[drawn.len()..] {
        let row = row(game);
        list.append(&row);
        if more.is(":focus") {
            row.one("button").focus();
        }
    }
    drawn.clone_from(&view.games);
    more.set_hidden(!view.has_more);
    for (row, game) in all("#listed li").iter().zip(&view.games) {
        let is_deleted = view.deleted.contains(&game.id);
        row.set_class("deleted", is_deleted);
        row.one(".open").patch("disabled", is_deleted.then_some(""));
    }
}

fn draw_restoring(restoring: Option<&Restoring>) {
    let progress = one("#restoring");
    progress.set_hidden(!matches!(restoring, Some(Restoring::Running { .. })));
    let report = match restoring {
        Some(&Restoring::Running { done, total }) => {
            progress.set_printed("max", &total.max(1));
            progress.set_printed("value", &done);
            None
        }
        Some(Restoring::Ended(report)) => Some(report),
        None => None,
    };
    set_any_words("#backup-result", report);
}

fn draw_records(view: &MyGamesView) {
    one("#level-records").set_hidden(view.records.is_empty());
    let table = one("#level-records tbody");
    table.clear();
    for record in &view.records {
        let row = from_template("#record-template");
        row.one("th").set_words(&LevelName(record.level));
        for count in record.counts {
            row.append_text("td", &count);
        }
        table.append(&row);
    }
}

fn row(game: &ListedGame) -> Node {
    let (row, id) = (from_template("#listed-template"), game.id);
    row.set_printed("data-id", &id);
    describe(&row, game);
    row.one(".facts").set("id", &format!("listed-{id}"));
    row.one(".delete")
        .set("aria-describedby", &format!("listed-{id}"));
    row
}

/// Gives a row its picture and its facts.
pub fn describe(row: &Node, game: &ListedGame) {
    row.one(".title").set_text(&game.title);
    let picture = thumbnail(&game.position, game.look);
    picture.set_class("flipped", game.is_flipped);
    picture.put_before(&row.one(".facts"));
    for (part, message) in [
        (".rules", Some(&game.rules)),
        (".players", game.players.as_ref()),
        (".result", Some(&game.result)),
    ] {
        let words = message.map(|it| words_naming(it, &game.names, game.look));
        row.one(part).set_text(&words.unwrap_or_default());
    }
    if game.date > 0 {
        row.one(".date")
            .set_text(&format_date(game.date as f64, &DATE_AND_TIME));
    }
}
