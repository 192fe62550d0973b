//! Saving everything to a file, and merging such a file.

use std::fs;

use proptest::prelude::*;
use tictactoe::internal::MyGamesEvent::{Delete, Open, OpenFile, Restore};
use tictactoe::internal::{Area, Choice, Event, Storage, Theme};
use tictactoe::{Level, Player};

use crate::seeded::seeded;
use crate::tab::{A_WINS, B_WINS, Memory, Tab, board};

const NOTHING_NEW: &str = "Nothing in that backup is new here.";

/// Also checks that to read it again changes nothing.
fn restore(tab: &mut Tab, backup: &str) -> String {
    let report = tab.choose_file(Restore, backup);
    let stored = tab.memory.contents();
    assert!(tab.choose_file(Restore, backup).starts_with(NOTHING_NEW));
    assert_eq!(tab.memory.contents(), stored);
    report
}

fn well_used() -> Tab {
    let mut tab = Tab::first_visit();
    tab.send(Event::Name(Player::A, "Zoë = 100%".into()))
        .choose(Choice::Theme(Theme::Dark));
    tab.choose(Choice::Sound(false))
        .choose(Choice::MoveValues(true))
        .choose(Choice::RowsFromBottom(true));
    tab.play_games(2, B_WINS)
        .send(Event::ResetScore)
        .play_games(30, A_WINS);
    tab.choose(Choice::Undos(Some(3)))
        .send(board(5, 5, 4))
        .play("c3 b2 a1")
        .send(Event::Undo);
    tab.memory
        .set(Area::Shared, "tictactoe.later", "two\nlines")
        .unwrap();
    tab.memory
        .set(Area::Shared, "another-site", "private")
        .unwrap();
    tab
}

#[test]
fn a_backup_restores_whole_in_an_empty_browser() {
    let (mut old, mut new) = (well_used(), Tab::first_visit());
    let backup = old.app.backup();
    assert_eq!(
        restore(&mut new, &backup),
        "The backup was read: 33 games added."
    );
    assert_eq!(new.reload().view(), old.reload().view());
    assert_eq!(
        (new.listed(), new.app.my_games()),
        (old.listed(), old.app.my_games())
    );
    assert_eq!(
        new.send(board(3, 3, 3)).view(),
        old.send(board(3, 3, 3)).view()
    );
    assert_eq!(new.memory.contents()["tictactoe.later"], "two\nlines");
    assert!(!backup.contains("private"));
    assert_eq!(
        new.with_listed(1, Open).send(Event::Undo).score(),
        [29, 0, 0]
    );
}

#[test]
fn so_does_one_of_an_empty_board_against_the_computer() {
    let (mut old, mut new) = (Tab::first_visit(), Tab::first_visit());
    old.send(board(6, 6, 4)).choose(Choice::Level(Level::Hard));
    restore(&mut new, &old.app.backup());
    assert_eq!(new.reload().view(), old.view());
}

#[test]
fn and_one_of_every_released_save_and_of_this_version() {
    for version in 1..=7 {
        let path = format!(
            "{}/tests/saves/version-{version}.txt",
            env!("CARGO_MANIFEST_DIR")
        );
        let (mut old, mut new) = (
            Tab::over(Memory::holding(&fs::read_to_string(path).unwrap())),
            Tab::first_visit(),
        );
        restore(&mut new, &old.app.backup());
        assert_eq!((new.link(), new.listed()), (old.link(), old.listed()));
        assert_eq!(
            new.send(board(3, 3, 3)).view(),
            old.send(board(3, 3, 3)).view()
        );
    }
}

#[test]
fn the_backup_file_of_version_7_restores() {
    let mut tab = Tab::first_visit();
    restore(&mut tab, include_str!("../saves/backup-7.txt"));
    assert_eq!(
        (tab.link(), tab.view().theme),
        ("board=5x5x4&undos=3&moves=c3b2".into(), Theme::Dark)
    );
    assert_eq!(
        (tab.listed().len(), tab.open("board=3x3x3").score()),
        (33, vec![30, 0, 0])
    );
}

#[test]
fn a_merge_adds_the_scores_and_keeps_what_is_set_here() {
    let mut tab = Tab::first_visit();
    tab.send(Event::Name(Player::A, "Sam".into()))
        .choose(Choice::Theme(Theme::Light));
    tab.play_games(2, B_WINS).play("b2");
    restore(&mut tab, &well_used().app.backup());
    let view = tab.reload().view();
    assert_eq!(
        (tab.link(), tab.score(), tab.listed().len()),
        ("board=3x3x3&moves=b2".into(), vec![30, 2, 0], 36)
    );
    assert_eq!(
        (
            view.names[0].clone().unwrap().to_string(),
            view.theme,
            view.is_muted
        ),
        ("Sam".into(), Theme::Light, true)
    );
}

#[test]
fn a_deleted_game_comes_back_and_is_not_counted_again() {
    let mut tab = Tab::first_visit();
    let backup = tab.play_games(30, A_WINS).app.backup();
    assert_eq!(restore(&mut tab, &backup), NOTHING_NEW);
    tab.with_listed(29, Delete)
        .with_listed(0, Delete)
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
        restore(&mut b, &a.play("a1 a2 b1 b2").app.backup());
        b.play("c1");
        if let Some(moves) = here {
            a.play(moves);
        }
        restore(&mut a, &b.app.backup());
        restore(&mut b, &a.app.backup());
        for tab in [&a, &b] {
            assert_eq!((tab.listed().len(), tab.score()), (count, score.to_vec()));
            assert!(tab.view().status.is_over());
        }
    }
}

#[test]
fn a_game_that_went_two_ways_is_added_once_and_each_board_keeps_its_own() {
    let (mut a, mut b) = (Tab::first_visit(), Tab::first_visit());
    restore(&mut b, &a.play("a1 a2 b1 b2").app.backup());
    b.play("c1");
    let backups = [b.app.backup(), a.play("c3 c2").app.backup()];
    for (tab, backup) in [&mut a, &mut b].into_iter().zip(backups) {
        let own = tab.link();
        assert_eq!(restore(tab, &backup), "The backup was read: 1 game added.");
        assert_eq!(tab.reload().link(), own);
    }
    restore(&mut a, &b.choose(Choice::Hints(false)).app.backup());
    assert_eq!((a.listed().len(), a.score()), (2, vec![1, 1, 0]));
}

#[test]
fn a_score_that_was_reset_comes_back_and_undo_takes_its_point_out_again() {
    let mut tab = Tab::first_visit();
    let backup = tab.play(A_WINS).app.backup();
    let report = restore(tab.send(Event::ResetScore), &backup);
    assert_eq!(
        (report.as_str(), tab.score()),
        ("The backup was read. It had no new games.", vec![1, 0, 0])
    );
    assert_eq!(tab.send(Event::Undo).play("c1").score(), [1, 0, 0]);
}

#[test]
fn a_rematch_by_link_does_not_take_the_place_of_a_restored_one() {
    let (mut old, mut new) = (Tab::first_visit(), Tab::first_visit());
    for id in [7, 8, 9] {
        old.open(&format!("game={id}&from=B&moves=a1a2b1b2"))
            .play("c1");
    }
    restore(&mut new, &old.send(Event::UseOwnSettings).app.backup());
    new.with_listed(2, Open)
        .send(Event::Restart)
        .send(Event::Restart);
    assert_eq!((new.listed(), new.score()), (old.listed(), vec![3, 0, 0]));
}

#[test]
fn a_game_that_made_room_is_not_counted_again() {
    let mut tab = Tab::first_visit();
    let backup = tab.play_games(2, A_WINS).app.backup();
    tab.memory.fill(0);
    assert_eq!(tab.play("b2").listed().len(), 2);
    tab.memory.quota.set(None);
    restore(&mut tab, &backup);
    assert_eq!((tab.listed().len(), tab.score()), (3, vec![2, 0, 0]));
}

#[test]
fn games_that_find_no_room_are_counted_once_and_reported() {
    let backup = Tab::first_visit().play_games(30, A_WINS).app.backup();
    let mut tab = Tab::first_visit();
    tab.memory.fill(2000);
    assert!(restore(&mut tab, &backup).contains("There is no room for 2"));
    assert_eq!(tab.reload().score(), [30, 0, 0]);

    let backup = Tab::over(Memory::with_archive(1000, &[])).app.backup();
    let mut tab = Tab::first_visit();
    let report = restore(tab.play_games(2, A_WINS), &backup);
    assert_eq!(
        report,
        "The backup was read: 998 games added. There is no room for 2 of its games."
    );
    assert_eq!(tab.app.my_games().ids.last(), Some(&3));
}

#[test]
fn a_backup_that_mail_or_an_editor_has_touched_still_reads_even_as_any_file() {
    let backup = well_used().app.backup();
    for text in [
        format!("\u{feff}{}", backup.replace('\n', "\r\n")),
        format!("\n{}", backup.replace('\n', " \r\r")),
        backup.trim_end().into(),
    ] {
        assert!(
            Tab::first_visit()
                .choose_file(OpenFile, &text)
                .contains("33 games added")
        );
    }
}

#[test]
fn a_damaged_foreign_or_newer_file_is_refused_by_name_and_changes_nothing() {
    let backup = well_used().app.backup();
    let cut = (20..backup.len() - 1)
        .step_by(97)
        .map(|end| (backup[..end].into(), "is damaged"));
    let others = [
        (backup.replace("wins-a=30", "wins-a=31"), "is damaged"),
        (backup.replace("dark", "dusk"), "is damaged"),
        (
            backup.replace("version 7", "version 8"),
            "is from a newer version",
        ),
        ("(;GM[4];B[hh])".into(), "is not a backup"),
        (String::new(), "is not a backup"),
        (backup.clone() + &" ".repeat(8 << 20), "is too big"),
    ];
    let mut tab = Tab::first_visit();
    let before = (tab.play("b2").memory.contents(), tab.view());
    for (text, cause) in cut.chain(others) {
        let report = tab.choose_file(Restore, &text);
        assert!(
            report.starts_with(&format!("\"my file\" {cause}")),
            "{report}"
        );
        assert_eq!((tab.memory.contents(), tab.view()), before);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn however_backups_travel_between_three_devices_each_game_counts_once(
        steps in prop::collection::vec((0..3_usize, 0..3_usize, 0..4_u8), 1..14),
    ) {
        let mut devices = [(); 3].map(|()| Tab::first_visit());
        let mut known: [Vec<usize>; 3] = Default::default();
        let mut backups = Vec::new();
        for (game, (here, other, act)) in steps.into_iter().enumerate() {
            match (act, backups.get(other % backups.len().max(1))) {
                (0, _) => backups.push((devices[here].app.backup(), known[here].clone())),
                (1, Some((backup, games))) => {
                    restore(&mut devices[here], backup);
                    let new: Vec<_> = games.iter().filter(|game| !known[here].contains(game)).collect();
                    known[here].extend(new);
                }
                _ => {
                    devices[here].play_games(1, A_WINS);
                    known[here].push(game);
                }
            }
            prop_assert_eq!(devices[here].listed().len(), known[here].len());
            prop_assert_eq!(devices[here].score()[0] as usize, known[here].len());
        }
    }
}
