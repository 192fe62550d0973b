//! Old saves, bad saves and bad storage.

use std::fs;

use tictactoe::Level;
use tictactoe::internal::{Choice, Event, Starter};

use crate::tab::{A_WINS, COMPUTER, Memory, Tab, board};

const VERSION_1: &str = include_str!("../saves/version-1.txt");

fn warning(tab: &Tab) -> String {
    tab.view()
        .warning
        .as_ref()
        .map(ToString::to_string)
        .unwrap_or_default()
}

/// Each fixture holds this same history, as its version of the game saved it.
#[test]
fn the_save_of_every_version_opens_whole() {
    let written = Tab::first_visit().play("b2").memory.read();
    let newest: u32 = written.split_whitespace().nth(1).unwrap().parse().unwrap();
    for version in 1..=newest {
        let path = format!(
            "{}/tests/saves/version-{version}.txt",
            env!("CARGO_MANIFEST_DIR")
        );
        let mut tab = Tab::over(Memory::holding(&fs::read_to_string(path).unwrap()));
        let view = tab.view();
        let set_up = "board=9x7x4&players=4&first=C&d=best&undos=3";
        assert_eq!(tab.link(), format!("{set_up}&moves=e4d4f4"));
        assert_eq!(
            (view.undos_left, view.starter),
            (Some(2), Starter::EachInTurn)
        );
        assert_eq!((tab.score(), view.warning), (vec![0, 0, 1, 0, 0], None));
        assert_eq!(
            tab.send(Event::Redo).link(),
            format!("{set_up}&moves=e4d4f4e5")
        );
        assert_eq!(tab.send(Event::BringBack).link(), "board=5x5x4&moves=c3b2");
        tab.send(Event::BringBack).send(Event::ReturnToLink);
        assert_eq!(tab.link(), format!("{set_up}&moves=e4d4"));
        assert_eq!(tab.open("board=4x4x4").score(), [0, 0, 1]);
        assert_eq!(tab.send(board(3, 3, 3)).score(), [2, 1, 0]);
        let level = if version == 1 {
            Level::Easy
        } else {
            Level::Hard
        };
        assert_eq!(tab.view().level, Some(level));
        assert_eq!(tab.view().shows_values, version >= 3);
        assert_eq!(tab.send(COMPUTER).score(), [0, 1, 0]);
    }
}

#[test]
fn an_older_save_is_written_again_as_the_newest_version_holds_the_same_history() {
    let mut tab = Tab::over(Memory::holding(include_str!("../saves/version-3.txt")));
    tab.choose(Choice::MoveValues(true));
    assert_eq!(tab.memory.read(), include_str!("../saves/version-7.txt"));
}

#[test]
fn the_preferences_in_an_older_save_are_those_of_its_newest_game_that_no_link_began() {
    let own = "board=3x3x3&b=hard&undos=2&spent=0&opening=0&id=7&stamp=3&starter=each";
    let linked = "board=3x3x3&hints=off&moves=b2&spent=0&opening=1&id=8&stamp=4&starter=A";
    let origin = "link=board=3x3x3;hints=off;moves=b2&from-link=1";
    let save = format!("version 3\ngame {own}\ngame {linked}&{origin}\nend dropped=0\n");
    let mut tab = Tab::over(Memory::holding(&save));
    assert_eq!(tab.link(), "board=3x3x3&hints=off&moves=b2");
    assert_eq!(
        tab.send(board(4, 4, 3)).link(),
        "board=4x4x3&first=B&b=hard&undos=2"
    );
    assert_eq!(tab.view().starter, Starter::EachInTurn);
}

#[test]
fn a_game_saved_as_paused_opens_paused() {
    let game =
        "board=3x3x3&a=easy&b=hard&moves=b2&spent=0&opening=1&paused=1&id=7&stamp=3&starter=A";
    let save = format!("version 2\ncomputer level=easy\ngame {game}\nend dropped=0\n");
    let tab = Tab::over(Memory::holding(&save));
    assert_eq!(
        (tab.marks(), tab.view().is_paused, tab.request()),
        (1, true, None)
    );
}

#[test]
fn an_unreadable_save_is_left_as_it_is_and_play_is_saved_beside_it() {
    let changed = |old, new| {
        assert!(VERSION_1.contains(old), "{old}");
        VERSION_1.replacen(old, new, 1)
    };
    for (save, word) in [
        ("{".into(), "damaged"),
        (String::new(), "damaged"),
        (changed("moves=c3b2", "moves=c3c3"), "damaged"),
        (changed("undone=e5", "undone=e4"), "damaged"),
        (changed("undone=e5", "undone=draw,e5"), "damaged"),
        (changed("starter=A", "starter=D"), "damaged"),
        (changed("draws=0", "draws=4294967296"), "damaged"),
        (changed("draws=0", "draws=0&colour=red"), "damaged"),
        (changed("spent=0", "spent=0&paused=1"), "damaged"),
        (changed("score ", "computer level=human\nscore "), "damaged"),
        (changed("version 1", "version 0"), "damaged"),
        (VERSION_1.repeat(2), "damaged"),
        (changed("version 1", "version 999"), "newer"),
    ] {
        let mut tab = Tab::over(Memory::holding(&save));
        assert!(warning(&tab).contains(word), "{save}");
        assert_eq!(tab.play(A_WINS).reload().score(), [1, 0, 0]);
        assert_eq!((tab.memory.read(), warning(&tab)), (save, String::new()));
    }
}

#[test]
fn a_save_cut_short_anywhere_is_seen_to_be_damaged() {
    for length in 0..VERSION_1.len() {
        let tab = Tab::over(Memory::holding(&VERSION_1[..length]));
        assert!(warning(&tab).contains("damaged"), "{length}");
    }
}

#[test]
fn a_newer_save_that_arrives_during_a_game_is_spared_and_so_is_the_game() {
    let mut tab = Tab::first_visit();
    tab.play(A_WINS)
        .send(Event::Restart)
        .memory
        .write("version 999\n");
    assert!(warning(tab.play("b2")).contains("newer"));
    assert_eq!((tab.reload().marks(), tab.score()), (1, vec![1, 0, 0]));
    assert_eq!(tab.memory.read(), "version 999\n");
}

#[test]
fn with_storage_blocked_everything_works_until_the_tab_closes() {
    let mut memory = Memory::default();
    memory.is_blocked = true;
    let mut tab = Tab::over(memory);
    assert!(warning(&tab).contains("cannot save"));
    tab.play(A_WINS)
        .send(Event::Restart)
        .play("b2")
        .send(Event::Restart);
    assert_eq!(
        (tab.send(Event::BringBack).marks(), tab.score()),
        (1, vec![1, 0, 0])
    );
}

#[test]
fn what_was_played_while_storage_was_full_is_saved_once_there_is_room() {
    let mut tab = Tab::first_visit();
    let mut other = tab.play(A_WINS).send(Event::Restart).beside();
    tab.memory.is_full.set(true);
    assert!(warning(tab.play(A_WINS)).contains("cannot save"));
    tab.memory.is_full.set(false);
    other.play(A_WINS);
    assert_eq!(warning(tab.send(Event::Restart)), "");
    assert_eq!(tab.reload().score(), [3, 0, 0]);
}
