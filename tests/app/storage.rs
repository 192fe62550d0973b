//! Storage that is full, blocked, cut off or damaged.

use tictactoe::Cell;
use tictactoe::internal::MyGamesEvent::Open;
use tictactoe::internal::{App, Effect, Event, Route};

use crate::events::{A_WINS, B_WINS, BRING_BACK, press};
use crate::memory::Memory;
use crate::tab::{Tab, finished};

const FULL: &str = "Storage is full. New moves are not saved.";

fn long_link() -> String {
    let cells = (0..300).map(|turn| turn * 141 % 400);
    let cells = cells.map(|index| Cell::new((index % 20) as u8, (index / 20) as u8));
    format!(
        "board=20x20x8&players=3&moves={}",
        String::from_iter(cells.map(|it| it.to_string()))
    )
}

#[test]
fn a_long_link_in_full_storage_costs_no_game_and_is_saved_once_there_is_room() {
    let mut tab = Tab::first_visit();
    tab.play_games(10, A_WINS).memory.fill(0);
    assert_eq!(tab.open(&long_link()).warning(), FULL);
    assert_eq!(tab.said().last().unwrap(), FULL);
    assert_eq!((tab.reload().marks(), tab.warning()), (300, FULL.into()));
    assert_eq!(tab.listed().len(), 11);

    tab.memory.make_room();
    let free = tab
        .board()
        .cells
        .into_iter()
        .find(|it| it.is_legal)
        .unwrap();
    assert_eq!(tab.play(&free.cell.to_string()).warning(), "");
    let mut other = tab.beside();
    assert_eq!((other.marks(), other.listed().len()), (301, 11));
    assert_eq!(other.open("board=3x3x3").score(), [10, 0, 0]);
}

#[test]
fn to_open_a_game_in_nearly_full_storage_deletes_nothing() {
    let mut tab = Tab::first_visit();
    tab.open(&long_link())
        .open("board=3x3x3")
        .play_games(5, A_WINS)
        .memory
        .fill(20);
    let before = tab.memory.contents();
    for place in [1, 5] {
        tab.with_listed(place, Open).reload();
        assert_eq!(
            (tab.memory.contents(), tab.listed().len()),
            (before.clone(), 6)
        );
    }
}

#[test]
fn storage_that_takes_nothing_loses_no_game_and_a_backup_has_those_of_this_visit() {
    let mut tab = Tab::first_visit();
    let before = tab.play_games(3, B_WINS).memory.contents();
    tab.memory.fill(0);
    assert_eq!(tab.play_games(20, A_WINS).warning(), FULL);
    assert_eq!((tab.memory.contents(), tab.listed().len()), (before, 23));
    let mut elsewhere = Tab::first_visit();
    elsewhere.choose_file(App::restore, &tab.backup());
    assert_eq!([tab.score(), elsewhere.score()], [[20, 3, 0]; 2]);
}

#[test]
fn what_was_played_while_storage_was_full_is_saved_once_there_is_room() {
    let mut tab = Tab::first_visit();
    let mut other = tab.play_games(1, A_WINS).beside();
    tab.memory.fill(0);
    assert_eq!(tab.play(A_WINS).warning(), FULL);
    tab.memory.make_room();
    other.play(A_WINS);
    assert_eq!(tab.send(Event::Restart).warning(), "");
    assert_eq!(tab.reload().score(), [3, 0, 0]);
}

#[test]
fn with_storage_blocked_everything_works_until_the_tab_closes() {
    let memory = Memory::default();
    memory.faults.is_blocked.set(true);
    let mut tab = Tab::over(memory);
    tab.play_games(1, A_WINS).play_games(1, "b2");
    assert!(tab.warning().contains("cannot save"));
    assert_eq!(
        (tab.send(BRING_BACK).marks(), tab.score()),
        (1, vec![1, 0, 0])
    );
    assert_eq!(tab.play("a1 b1 a2 b3").send(Event::Undo).score(), [1, 0, 0]);
    assert_eq!(tab.reset_score().score(), [0, 0, 0]);
    assert_eq!(tab.listed().len(), 2);
}

#[test]
fn a_tab_that_closes_straight_after_a_tap_loses_neither_the_move_nor_its_result() {
    let mut tab = Tab::first_visit();
    let mut other = tab.beside();
    let rows = tab.play("a1 a2 b1 b2").memory.contents();
    tab.app.update(Event::Press(press("c1")));
    let memory = tab.memory.clone();
    drop(tab);
    assert_eq!(memory.contents(), rows);

    assert_eq!(other.refresh().score(), [1, 0, 0]);
    assert!(other.listed()[0].ends_with("Player A won"));
    assert_eq!(
        (other.beside().marks(), other.beside().score()),
        (5, vec![1, 0, 0])
    );
    assert!(
        memory
            .items_now()
            .keys()
            .all(|key| !key.contains("waiting"))
    );
}

#[test]
fn a_game_goes_on_when_the_database_is_lost_and_is_saved_when_it_is_back() {
    for is_closed in [false, true] {
        let mut tab = Tab::first_visit();
        tab.play_games(2, B_WINS).play("a1 a2");
        tab.memory.faults.is_disconnected.set(true);
        assert_eq!(tab.play("b1 b2 c1").score(), [1, 2, 0]);
        assert!(tab.warning().contains("cannot save"));
        assert_eq!(tab.send(Event::Undo).score(), [0, 2, 0]);
        tab.send(Event::Redo).send(Event::Restart).play("b2");
        assert_eq!((tab.reload().marks(), tab.score()), (1, vec![1, 2, 0]));

        tab.memory.faults.is_disconnected.set(false);
        if is_closed {
            tab = tab.beside();
        }
        assert_eq!(tab.play("a1").warning(), "");
        assert_eq!((tab.score(), tab.listed().len()), (vec![1, 2, 0], 4));
        assert!(
            tab.memory
                .items_now()
                .keys()
                .all(|key| !key.contains("waiting"))
        );
    }
}

#[test]
fn a_database_that_does_not_answer_is_not_taken_for_an_empty_one() {
    const UNREAD: &str = "Stored games and scores cannot be reached just now, and are left out.";
    let mut tab = Tab::first_visit();
    let id = tab.play_games(2, B_WINS).my_games().games[1].id;
    tab.send(Event::Restart)
        .memory
        .faults
        .is_disconnected
        .set(true);

    assert_eq!(tab.my_games().note.unwrap().to_string(), UNREAD);
    for route in [Route::Game(id, None), Route::Review(id, None)] {
        assert_eq!(tab.reload().go(route).message(), UNREAD);
    }
    assert_eq!(tab.reload().reset_score().message(), UNREAD);
    let partial = finished(tab.play("b2 c3").app.backup()).unwrap_err();
    assert!(partial.contains("b2c3"));
    assert_eq!(tab.my_games().last_backup, None);

    tab.memory.faults.is_disconnected.set(false);
    assert_eq!(
        (tab.refresh().score(), tab.listed().len()),
        (vec![0, 2, 0], 3)
    );
    assert!(tab.my_games().note.is_none());
}

#[test]
fn one_damaged_move_sets_one_game_aside_and_that_is_kept() {
    let mut tab = Tab::first_visit();
    tab.play_games(20, A_WINS)
        .play_games(1, B_WINS)
        .play_games(26, A_WINS);
    for row in tab.memory.rows.borrow_mut().values_mut() {
        row.text = row.text.replace("c3c2", "c3c3");
    }
    let list = tab.reload().my_games();
    assert_eq!((list.games.len(), tab.score()), (46, vec![46, 1, 0]));
    assert!(
        list.note
            .unwrap()
            .to_string()
            .starts_with("One damaged entry")
    );
    assert!(tab.backup().contains("c3c3"));
}

#[test]
fn a_damaged_place_gives_way_to_the_newest_game() {
    let mut tab = Tab::first_visit();
    tab.play_games(1, A_WINS)
        .play("b2")
        .memory
        .put("tictactoe:place", "{");
    assert_eq!(
        (tab.beside().marks(), tab.beside().score()),
        (1, vec![1, 0, 0])
    );
}

#[test]
fn the_browser_is_asked_once_to_keep_what_is_stored_when_a_game_has_ended() {
    let mut tab = Tab::first_visit();
    let mut asks = |cell| tab.play(cell).effects.contains(&Effect::Persist);
    assert_eq!(
        ["a1", "a2", "b1", "b2", "c1"].map(&mut asks),
        [false, false, false, false, true]
    );
    assert!(
        !tab.send(Event::Restart)
            .play(A_WINS)
            .effects
            .contains(&Effect::Persist)
    );
    assert_eq!(tab.my_games().last_backup, None);
    tab.backup();
    assert!(tab.my_games().last_backup.is_some());
}
