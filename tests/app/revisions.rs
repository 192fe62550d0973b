//! Which of two copies of a game stands.

use serde_json::Value;
use tictactoe::internal::MyGamesEvent::ToggleDeleted;
use tictactoe::internal::{Event, Route};

use crate::backups::restore;
use crate::events::press;
use crate::tab::Tab;

/// A backup of this tab from a device whose clock is centuries ahead.
fn from_the_future(tab: &Tab) -> String {
    let mut backup: Value = serde_json::from_str(&tab.backup()).unwrap();
    backup["shown"] = Value::Null;
    backup["documents"][0]["game"]["revision"] = (1_u64 << 44).into();
    backup.to_string()
}

#[test]
fn a_game_from_a_clock_that_is_ahead_can_be_changed_and_deleted() {
    let mut tab = Tab::first_visit();
    let backup = from_the_future(tab.play("a1 a2"));
    restore(&mut tab, &backup);
    tab.reload().send(Event::Undo);
    assert_eq!(tab.beside().marks(), 1);
    tab.send(Event::Restart).with_listed(0, ToggleDeleted);
    assert_eq!(tab.beside().listed().len(), 0);
}

#[test]
fn a_write_that_comes_late_does_not_bring_back_a_deleted_game() {
    let mut tab = Tab::first_visit();
    tab.play("a1 a2").app.update(Event::Press(press("b1")));
    let mut late = tab.memory.items_now();
    late.retain(|key, _| key.contains("waiting"));
    assert_eq!(late.len(), 1);
    tab.refresh().send(Event::Restart);
    tab.with_listed(0, ToggleDeleted).close_all();
    late.iter()
        .for_each(|(key, text)| tab.memory.put(key, text));
    assert_eq!(tab.beside().listed().len(), 0);
}

#[test]
fn a_game_that_went_two_ways_keeps_its_id_on_the_same_way_whichever_is_newer() {
    for [older, newer] in [["a1", "c3"], ["c3", "a1"]] {
        let (mut a, mut b) = (Tab::first_visit(), Tab::first_visit());
        restore(&mut b, &a.play("b2").backup());
        let id = a.open_my_games().games[0].id;
        a.close_all().play(older);
        restore(&mut a, &b.play(newer).backup());
        a.go(Route::Game(id, None));
        assert!(a.link().ends_with("b2a1"));
    }
}

#[test]
fn a_game_by_link_that_went_two_ways_keeps_its_id_on_the_newer_way() {
    for [older, newer] in [["a1", "c3"], ["c3", "a1"]] {
        let [mut a, mut b] = [(); 2].map(|_| Tab::at("game=7&from=A&moves=b2"));
        a.play(older);
        restore(&mut a, &b.play(newer).backup());
        assert!(a.go(Route::Game(7, None)).link().ends_with(newer));
    }
}
