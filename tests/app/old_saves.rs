//! What released versions have stored.

use std::fs;
use std::ops::RangeInclusive;

use tictactoe::internal::{Area, Choice, Event, MyGamesEvent, Starter, Storage, Store};
use tictactoe::{Level, RecordFormat};

use crate::backups::restore;
use crate::events::{A_WINS, B_WINS, BRING_BACK, COMPUTER, RETURN_TO_LINK, board};
use crate::memory::Memory;
use crate::tab::Tab;

const VERSION_1: &str = include_str!("../saves/version-1.txt");

pub const SAVE: &str = "tictactoe.save";

fn fixture(version: u32) -> String {
    let folder = env!("CARGO_MANIFEST_DIR");
    fs::read_to_string(format!("{folder}/tests/saves/version-{version}.txt")).unwrap()
}

pub fn with_save(save: &str) -> Tab {
    Tab::over(Memory::holding(&[(SAVE, save)]))
}

/// A save of version 7 in which Player A has so many wins, and these games are some of them.
pub fn save_of(wins: u32, ids: impl IntoIterator<Item = u32>) -> String {
    let score = format!("score board=3x3x3&wins-a={wins}&wins-b=0&draws=0&resets=0\n");
    let games: String = ids.into_iter().map(won_game).collect();
    format!("version 7\ncomputer level=easy\nown starter=A\n{score}{games}end dropped=0\n")
}

/// The games are a second apart.
fn won_game(id: u32) -> String {
    let point = "point=0&point-a=human&point-b=human&over=1";
    format!(
        "game board=3x3x3&moves=a1a2b1b2c1&spent=0&opening=0&id={id}&stamp={id}&starter=A&date={id}&{point}\n"
    )
}

/// With won games in the archive, and no save.
pub fn with_archive(ids: RangeInclusive<u32>) -> Memory {
    let memory = Memory::default();
    for id in ids {
        memory.put(
            &format!("tictactoe.past.{id}"),
            &format!("version 7\n{}end dropped=0\n", won_game(id)),
        );
    }
    memory
}

/// Each fixture holds this same history, as its version of the game saved it.
#[test]
fn the_save_of_every_version_opens_whole() {
    for version in 1..=7 {
        let mut tab = with_save(&fixture(version));
        let set_up = "board=9x7x4&players=4&first=C&d=best&undos=3";
        assert_eq!(tab.link(), format!("{set_up}&moves=e4d4f4"));
        assert_eq!(
            (tab.panel().undos_left, tab.app.choices().starter),
            (Some(2), Starter::EachInTurn)
        );
        assert_eq!((tab.score(), tab.listed().len()), (vec![0, 0, 1, 0, 0], 9));
        assert_eq!(
            tab.send(Event::Redo).link(),
            format!("{set_up}&moves=e4d4f4e5")
        );
        assert_eq!(tab.send(BRING_BACK).link(), "board=5x5x4&moves=c3b2");
        tab.send(BRING_BACK).send(RETURN_TO_LINK);
        assert_eq!(tab.link(), format!("{set_up}&moves=e4d4"));
        assert_eq!(tab.open("board=4x4x4").score(), [0, 0, 1]);
        assert_eq!(tab.send(board(3, 3, 3)).score(), [2, 1, 0]);
        let level = if version == 1 {
            Level::Beginner
        } else {
            Level::Hard
        };
        assert_eq!(tab.app.choices().level, Some(level));
        assert_eq!(tab.app.preferences().shows_values, version >= 3);
        assert_eq!(tab.send(COMPUTER).score(), [0, 1, 0]);
        assert_eq!(tab.memory.items_now()[SAVE], fixture(version));
    }
}

#[test]
fn a_new_backup_of_any_old_save_restores_whole() {
    for version in 1..=7 {
        let (mut old, mut new) = (with_save(&fixture(version)), Tab::first_visit());
        restore(&mut new, &old.backup());
        assert_eq!((new.link(), new.listed()), (old.link(), old.listed()));
        assert_eq!(
            new.send(board(3, 3, 3)).view(),
            old.send(board(3, 3, 3)).view()
        );
    }
}

/// It was made of the save of version 7, after a record with a comment and a variation was opened.
#[test]
fn the_backup_of_version_8_restores_whole() {
    let mut old = with_save(&fixture(7));
    old.paste("(;GM[4]SZ[15]PB[Zoë]RE[W+T];B[hh]C[The centre.](;W[ig])(;W[hg]))");
    let mut new = Tab::first_visit();
    restore(&mut new, include_str!("../saves/backup-8.json"));
    assert_eq!((new.link(), new.listed()), (old.link(), old.listed()));
    let [new, old] = [new, old].map(|mut tab| {
        let record = tab.app.record(RecordFormat::Sgf).unwrap();
        (record, tab.send(board(3, 3, 3)).view())
    });
    assert_eq!(new, old);
}

#[test]
fn the_games_of_an_older_save_come_last_in_their_order_and_have_no_date() {
    let mut tab = with_save(VERSION_1);
    let games = tab
        .open("board=3x3x3")
        .play_games(2, A_WINS)
        .my_games()
        .games;
    assert_eq!(
        (games.len(), games[2].id, games[10].id),
        (11, 2592295864, 3770540138)
    );
    assert!(games[2..].iter().all(|game| game.date == 0));
}

#[test]
fn a_deleted_game_of_a_save_is_not_listed_and_a_deleted_win_still_counts() {
    let save = save_of(2, 1..=2).replacen("over=1", "over=1&deleted=1", 1);
    let mut tab = with_save(&save);
    assert_eq!((tab.listed().len(), tab.score()), (1, vec![2, 0, 0]));
}

#[test]
fn a_first_visit_has_no_save_to_read() {
    let memory = Memory::default();
    let store = Store::new(Box::new(memory.clone()), Box::new(memory));
    assert!(!store.has_unread_saves());
}

#[test]
fn the_archive_is_listed_and_its_games_count_once_in_their_saves_total() {
    let memory = with_archive(3..=30);
    memory.put(SAVE, &save_of(40, 30..=40));
    let mut tab = Tab::over(memory);
    let ids = Vec::from_iter(tab.my_games().games.iter().map(|game| game.id));
    assert_eq!(
        (ids, tab.score()),
        ((3..=40).rev().collect(), vec![40, 0, 0])
    );
}

#[test]
fn a_save_that_followed_an_unreadable_one_is_read_and_so_is_what_is_left_of_that() {
    let first = save_of(5, 1..=3).replacen("b2c1", "b2b2", 1);
    let mut tab = Tab::over(Memory::holding(&[
        (SAVE, &first),
        ("tictactoe.save.2", &save_of(2, 8..=9)),
    ]));
    assert!(tab.message().starts_with("One damaged entry"));
    assert_eq!((tab.score(), tab.listed().len()), (vec![7, 0, 0], 4));
}

#[test]
fn to_read_a_save_twice_changes_nothing() {
    for version in 1..=7 {
        let mut tab = with_save(&fixture(version));
        tab.play("a1")
            .with_listed(3, MyGamesEvent::ToggleDeleted)
            .close_all();
        tab.send(board(3, 3, 3))
            .reset_score()
            .choose(Choice::Level(Level::Medium));
        let before = (tab.reload().view(), tab.memory.contents());
        // So it is when a tab closes before it has noted that the save was read.
        tab.memory
            .shared
            .borrow_mut()
            .remove("tictactoe:read")
            .unwrap();
        assert_eq!((tab.reload().view(), tab.memory.contents()), before);
    }
}

#[test]
fn what_a_tab_of_the_old_version_writes_later_is_taken_in_once() {
    let mut tab = with_save(&save_of(5, 4..=5));
    tab.send(Event::Restart).play_games(1, B_WINS);
    for (wins, oldest) in [(6, 4), (7, 6), (9, 7)] {
        tab.memory.put(SAVE, &save_of(wins, oldest..=wins));
        assert_eq!(tab.refresh().score(), [wins, 1, 0]);
        assert_eq!(tab.reload().listed().len() as u32, wins - 2);
    }
    tab.memory
        .put(SAVE, &save_of(9, 7..=9).replace("easy", "hard"));
    assert_eq!(tab.refresh().app.choices().level, Some(Level::Hard));
}

#[test]
fn a_game_that_goes_on_in_a_tab_of_the_old_version_goes_on_here() {
    let mut tab = with_save(&fixture(7));
    tab.send(BRING_BACK);
    tab.memory.put(
        SAVE,
        &fixture(7)
            .replace("moves=c3b2&", "moves=c3b2a1&")
            .replace("stamp=35", "stamp=41"),
    );
    assert_eq!((tab.refresh().marks(), tab.listed().len()), (3, 9));
}

#[test]
fn a_tab_that_is_reloaded_into_this_version_keeps_its_own_game() {
    let memory = Memory::holding(&[(SAVE, &fixture(7))]);
    memory
        .set(Area::Tab, "tictactoe.game", "837439166")
        .unwrap();
    let mut tab = Tab::over(memory);
    assert_eq!(tab.reload().link(), "board=5x5x4&moves=c3b2");
    assert!(tab.beside().link().ends_with("e4d4f4"));
}

#[test]
fn a_save_that_the_database_could_not_take_holds_for_the_visit_and_is_read_again() {
    let memory = Memory::holding(&[(SAVE, &save_of(5, 1..=3))]);
    memory.faults.is_disconnected.set(true);
    let mut tab = Tab::over(memory);
    assert_eq!((tab.score(), tab.listed().len()), (vec![5, 0, 0], 3));
    tab.memory.faults.is_disconnected.set(false);
    assert_eq!(
        (tab.reload().score(), tab.listed().len()),
        (vec![5, 0, 0], 3)
    );
}

#[test]
fn the_preferences_in_an_older_save_are_those_of_its_newest_game_that_no_link_began() {
    let own = "board=3x3x3&b=hard&undos=2&spent=0&opening=0&id=7&stamp=3&starter=each";
    let linked = "board=3x3x3&hints=off&moves=b2&spent=0&opening=1&id=8&stamp=4&starter=A";
    let origin = "link=board=3x3x3;hints=off;moves=b2&from-link=1";
    let save = format!("version 3\ngame {own}\ngame {linked}&{origin}\nend dropped=0\n");
    let mut tab = with_save(&save);
    assert_eq!(tab.link(), "board=3x3x3&hints=off&moves=b2");
    assert_eq!(
        tab.send(board(4, 4, 3)).link(),
        "board=4x4x3&first=B&b=hard&undos=2"
    );
    assert_eq!(tab.app.choices().starter, Starter::EachInTurn);
}

#[test]
fn a_game_saved_as_paused_opens_paused() {
    let game =
        "board=3x3x3&a=easy&b=hard&moves=b2&spent=0&opening=1&paused=1&id=7&stamp=3&starter=A";
    let save = format!("version 2\ncomputer level=easy\ngame {game}\nend dropped=0\n");
    let tab = with_save(&save);
    assert_eq!(
        (tab.marks(), tab.panel().is_paused, tab.request()),
        (1, true, None)
    );
}

#[test]
fn a_damaged_line_costs_only_itself_is_kept_and_is_told_of_once() {
    for (old, new, games, wins) in [
        ("moves=c3b2", "moves=c3c3", 8, 2),
        ("undone=e5", "undone=e4", 8, 2),
        ("id=525627409", "id=x", 8, 2),
        ("draws=0", "draws=4294967296", 9, 2),
        ("score ", "\u{fffd}\nscore ", 9, 2),
    ] {
        let save = VERSION_1.replacen(old, new, 1);
        let mut tab = with_save(&save);
        assert!(tab.message().starts_with("One damaged entry"), "{new}");
        assert!(!tab.reload().message().contains("damaged"), "{new}");
        assert_eq!(
            (tab.listed().len(), tab.open("board=3x3x3").score()),
            (games, vec![wins, 1, 0]),
            "{new}"
        );
        assert!(tab.backup().contains(new.lines().next().unwrap()), "{new}");
        assert_eq!(tab.memory.items_now()[SAVE], save);
    }
}

#[test]
fn a_save_cut_short_anywhere_keeps_its_whole_lines_and_no_part_of_another() {
    for length in 0..VERSION_1.len() {
        let lines = VERSION_1[..length].split_inclusive('\n');
        let whole = lines.filter(|it| it.starts_with("game ") && it.ends_with('\n'));
        assert_eq!(
            with_save(&VERSION_1[..length]).listed().len(),
            whole.count(),
            "{length}"
        );
    }
}
