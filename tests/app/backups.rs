//! Saving everything to a file, and merging such a file.

use tictactoe::internal::MyGamesEvent::{Open, ToggleDeleted};
use tictactoe::internal::{App, Choice, ChosenFile, Event, MAX_BACKUP_BYTES, Route, Theme};
use tictactoe::{Level, Player};

use crate::events::{A_WINS, B_WINS, USE_OWN_SETTINGS, board, named};
use crate::old_saves::with_archive;
use crate::tab::Tab;

const NOTHING_NEW: &str = "Nothing in that backup is new here.";

/// Also checks that to read it again changes nothing.
pub fn restore(tab: &mut Tab, backup: &str) -> String {
    let report = tab.choose_file(App::restore, backup);
    let stored = tab.memory.contents();
    assert!(
        tab.choose_file(App::restore, backup)
            .starts_with(NOTHING_NEW)
    );
    assert_eq!(tab.memory.contents(), stored);
    report
}

fn well_used() -> Tab {
    let mut tab = Tab::first_visit();
    tab.send(named(Player::A, "Zoë = 100%"))
        .choose(Choice::Theme(Theme::Dark));
    tab.choose(Choice::Sound(false))
        .choose(Choice::MoveValues(true))
        .choose(Choice::RowsFromBottom(true));
    tab.play_games(2, B_WINS)
        .reset_score()
        .play_games(30, A_WINS);
    tab.choose(Choice::Undos(Some(3)))
        .send(board(5, 5, 4))
        .play("c3 b2 a1")
        .send(Event::Undo);
    tab.memory.put("tictactoe.later", "two\nlines");
    tab.memory.put("another-site", "private");
    tab
}

#[test]
fn a_backup_restores_whole_in_an_empty_browser() {
    let (mut old, mut new) = (well_used(), Tab::first_visit());
    let backup = old.backup();
    assert_eq!(
        restore(&mut new, &backup),
        "The backup was read: 33 games added."
    );
    assert_eq!(new.reload().view(), old.reload().view());
    assert_eq!(new.my_games().games, old.my_games().games);
    assert_eq!(new.app.preferences(), old.app.preferences());
    assert_eq!(
        new.send(board(3, 3, 3)).view(),
        old.send(board(3, 3, 3)).view()
    );
    assert_eq!(new.memory.items_now()["tictactoe.later"], "two\nlines");
    assert!(!backup.contains("private"));
    assert_eq!(new.with_listed(1, Open).review().unwrap().moves.len(), 5);
}

#[test]
fn a_backup_of_an_empty_board_against_the_computer_restores_it() {
    let (mut old, mut new) = (Tab::first_visit(), Tab::first_visit());
    old.send(board(6, 6, 4)).choose(Choice::Level(Level::Hard));
    restore(&mut new, &old.backup());
    assert_eq!(new.reload().view(), old.view());
}

#[test]
fn a_merge_adds_the_scores_and_keeps_what_is_set_here() {
    let mut tab = Tab::first_visit();
    tab.send(named(Player::A, "Sam"))
        .choose(Choice::Theme(Theme::Light));
    tab.play_games(2, B_WINS).play("b2");
    restore(&mut tab, &well_used().backup());
    let preferences = tab.reload().app.preferences().clone();
    assert_eq!(
        (tab.link(), tab.score(), tab.listed().len()),
        ("board=3x3x3&moves=b2".into(), vec![30, 2, 0], 36)
    );
    assert_eq!(
        (tab.name(0), preferences.theme, preferences.is_muted),
        ("Sam".into(), Theme::Light, true)
    );
}

#[test]
fn a_backup_writes_no_key_of_another_page_at_this_address() {
    let mut tab = Tab::first_visit();
    let backup = tab.backup().replace(
        r#""preferences":{"#,
        r#""preferences":{"shop":"x","tictactoe.save":"x""#,
    );
    assert!(backup.contains("shop"));
    assert_eq!(restore(&mut tab, &backup), NOTHING_NEW);
    assert!(tab.memory.items_now().values().all(|text| text != "x"));
}

#[test]
fn a_deleted_game_comes_back_and_is_not_counted_again() {
    let mut tab = Tab::first_visit();
    let backup = tab.play_games(30, A_WINS).backup();
    assert_eq!(restore(&mut tab, &backup), NOTHING_NEW);
    tab.with_listed(29, ToggleDeleted)
        .with_listed(0, ToggleDeleted)
        .play_games(1, A_WINS);
    assert_eq!(
        restore(&mut tab, &backup),
        "The backup was read: 2 games added."
    );
    assert_eq!((tab.listed().len(), tab.score()), (31, vec![31, 0, 0]));
}

#[test]
fn a_game_that_went_on_elsewhere_goes_on_here_and_one_that_went_two_ways_becomes_two() {
    for (here, count, score) in [(None, 1, [1, 0, 0]), (Some("c3 c2"), 2, [1, 1, 0])] {
        let (mut a, mut b) = (Tab::first_visit(), Tab::first_visit());
        restore(&mut b, &a.play("a1 a2 b1 b2").backup());
        b.play("c1");
        if let Some(moves) = here {
            a.play(moves);
        }
        restore(&mut a, &b.backup());
        restore(&mut b, &a.backup());
        for tab in [&mut a, &mut b] {
            assert_eq!((tab.listed().len(), tab.score()), (count, score.to_vec()));
            assert!(tab.board().status.is_over());
        }
    }
}

#[test]
fn a_game_that_went_two_ways_is_added_once_and_each_board_keeps_its_own() {
    let (mut a, mut b) = (Tab::first_visit(), Tab::first_visit());
    restore(&mut b, &a.play("a1 a2 b1 b2").backup());
    b.play("c1");
    let backups = [b.backup(), a.play("c3 c2").backup()];
    for (tab, backup) in [&mut a, &mut b].into_iter().zip(backups) {
        let own = tab.link();
        assert_eq!(restore(tab, &backup), "The backup was read: 1 game added.");
        assert_eq!(tab.reload().link(), own);
    }
    restore(&mut a, &b.choose(Choice::Hints(false)).backup());
    assert_eq!((a.listed().len(), a.score()), (2, vec![1, 1, 0]));
}

#[test]
fn a_score_that_was_reset_stays_so_when_an_older_backup_is_restored() {
    let mut tab = Tab::first_visit();
    let backup = tab.play(A_WINS).backup();
    let report = restore(tab.reset_score(), &backup);
    assert_eq!((report.as_str(), tab.score()), (NOTHING_NEW, vec![0, 0, 0]));
}

#[test]
fn a_rematch_by_link_does_not_take_the_place_of_a_restored_one() {
    let (mut old, mut new) = (Tab::first_visit(), Tab::first_visit());
    for game in ["7&moves=", "8&first=B&moves=c3", "9&moves="] {
        old.open(&format!("from=B&game={game}a1a2b1b2")).play("c1");
    }
    restore(&mut new, &old.send(USE_OWN_SETTINGS).backup());
    new.go(Route::Game(7, None))
        .send(Event::Restart)
        .send(Event::Restart);
    assert_eq!(new.listed(), old.listed());
}

#[test]
fn two_devices_with_forty_wins_and_a_deleted_game_each_merge_to_eighty() {
    let [mut a, mut b] = [(); 2].map(|()| Tab::first_visit());
    let backups = [&mut b, &mut a].map(|tab| {
        tab.play_games(40, A_WINS)
            .with_listed(39, ToggleDeleted)
            .backup()
    });
    for (tab, backup) in [&mut a, &mut b].into_iter().zip(backups) {
        restore(tab, &backup);
        assert_eq!((tab.score(), tab.listed().len()), (vec![80, 0, 0], 78));
    }
}

#[test]
fn a_device_with_600_games_restores_600_others_in_batches_and_has_1200() {
    let mut tab = Tab::over(with_archive(1..=600));
    let backup = Tab::over(with_archive(601..=1200)).backup();
    assert_eq!(
        restore(&mut tab, &backup),
        "The backup was read: 600 games added."
    );
    assert_eq!(tab.reload().listed().len(), 1200);
}

#[test]
fn a_backup_that_finds_no_room_says_so_costs_nothing_and_can_be_restored_later() {
    let backup = Tab::first_visit().play_games(30, A_WINS).backup();
    let mut tab = Tab::first_visit();
    tab.play_games(2, B_WINS).memory.fill(2000);
    assert!(
        tab.choose_file(App::restore, &backup)
            .starts_with("Storage is full")
    );
    assert_eq!(
        (tab.reload().score(), tab.listed().len()),
        (vec![0, 2, 0], 2)
    );
    tab.memory.make_room();
    restore(&mut tab, &backup);
    assert_eq!((tab.score(), tab.listed().len()), (vec![30, 2, 0], 32));
}

#[test]
fn a_damaged_game_in_a_backup_is_set_aside_and_costs_no_other() {
    let backup = Tab::first_visit()
        .play_games(1, B_WINS)
        .play_games(2, A_WINS)
        .backup();
    assert_eq!(backup.matches("c3c2").count(), 1);
    let mut tab = Tab::first_visit();
    assert_eq!(
        restore(&mut tab, &backup.replace("c3c2", "c3c3")),
        "The backup was read: 2 games added. One damaged entry was set aside. All else is here."
    );
    assert_eq!(tab.score(), [2, 1, 0]);
    assert!(tab.backup().contains("c3c3"));
}

#[test]
fn a_backup_that_mail_or_an_editor_has_touched_still_reads_even_as_any_file() {
    let backup = well_used().backup();
    for text in [
        format!("\u{feff}{backup}\r\n"),
        format!("\n{}", backup.replace("},{", "},\r\n  {")),
    ] {
        assert!(
            Tab::first_visit()
                .choose_file(App::open_file, &text)
                .contains("33 games added")
        );
    }
}

#[test]
fn a_damaged_foreign_or_newer_file_is_refused_by_name_and_changes_nothing() {
    let backup = well_used().backup();
    let cut = (40..backup.len() - 1)
        .filter(|&end| backup.is_char_boundary(end))
        .step_by(997)
        .map(|end| (backup[..end].into(), "is damaged"));
    let others = [
        (
            backup.replace(r#""version":8"#, r#""version":9"#),
            "is from a newer version",
        ),
        ("(;GM[4];B[hh])".into(), "is not a backup"),
        (String::new(), "is not a backup"),
    ];
    let mut tab = Tab::first_visit();
    let before = (tab.play("b2").memory.contents(), tab.view());
    for (text, cause) in cut.chain(others) {
        let report = tab.choose_file(App::restore, &text);
        assert!(
            report.starts_with(&format!("\"my file\" {cause}")),
            "{report}"
        );
        assert_eq!((tab.memory.contents(), tab.view()), before);
    }
    let (name, bytes) = ("my file".into(), MAX_BACKUP_BYTES + 1);
    tab.go(Route::MyGames).act(|app| {
        app.restore(ChosenFile {
            name,
            bytes,
            contents: None,
        })
    });
    assert!(tab.said()[0].starts_with("\"my file\" is too big"));
}
