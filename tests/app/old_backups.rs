//! Backups of version 7.

use sha2::{Digest, Sha256};
use tictactoe::internal::{App, Theme};

use crate::backups::restore;
use crate::old_saves::{save_of, with_save};
use crate::tab::Tab;

const BACKUP: &str = include_str!("../saves/backup-7.txt");

fn backup_of(save: &str) -> String {
    let body = format!("tictactoe backup\n{save}state shown=1\n");
    format!("{body}sha256 {}\n", hex::encode(Sha256::digest(&body)))
}

#[test]
fn the_backup_file_of_version_7_restores_whatever_mail_has_done_to_its_lines() {
    for text in [
        BACKUP.into(),
        format!("\u{feff}{}", BACKUP.replace('\n', "\r\n")),
        format!("\n{}", BACKUP.replace('\n', " \r\r")),
        BACKUP.trim_end().into(),
    ] {
        let mut tab = Tab::first_visit();
        assert_eq!(
            restore(&mut tab, &text),
            "The backup was read: 33 games added."
        );
        assert_eq!(tab.link(), "board=5x5x4&undos=3&moves=c3b2");
        assert_eq!(
            (tab.name(0), tab.app.preferences().theme),
            ("Zoë = 100%".into(), Theme::Dark)
        );
        assert_eq!(tab.memory.items_now()["tictactoe.later"], "two\nlines");
        assert_eq!(
            (tab.listed().len(), tab.open("board=3x3x3").score()),
            (33, vec![30, 0, 0])
        );
    }
}

#[test]
fn a_backup_of_version_7_that_is_cut_short_or_changed_is_refused() {
    let cut = (20..BACKUP.len() - 1)
        .step_by(97)
        .map(|end| BACKUP[..end].to_owned());
    let changed = [
        BACKUP.replace("wins-a=30", "wins-a=31"),
        BACKUP.replace("dark", "dusk"),
    ];
    let mut tab = Tab::first_visit();
    for text in cut.chain(changed) {
        assert!(tab.choose_file(App::restore, &text).contains("is damaged"));
        assert_eq!(tab.memory.contents(), Default::default());
    }
}

#[test]
fn a_devices_own_old_backup_on_top_of_its_save_counts_nothing_twice() {
    // Some of the games have been deleted, before the backup or after it.
    for (backup, games) in [
        (save_of(40, 2..=40), 39),
        (save_of(30, 1..=30), 40),
        (save_of(3, 1..=3), 40),
    ] {
        let mut tab = with_save(&save_of(40, 2..=40));
        restore(&mut tab, &backup_of(&backup));
        assert_eq!((tab.score(), tab.listed().len()), (vec![40, 0, 0], games));
    }
}

#[test]
fn two_devices_old_backups_with_forty_wins_and_a_deleted_game_each_make_eighty() {
    let saves = [save_of(40, 2..=40), save_of(40, 102..=140)];
    for mut tab in [
        Tab::first_visit(),
        with_save(&saves[0]),
        with_save(&saves[1]),
    ] {
        for save in &saves {
            restore(&mut tab, &backup_of(save));
        }
        assert_eq!((tab.score(), tab.listed().len()), (vec![80, 0, 0], 78));
    }
}

#[test]
fn old_backups_of_two_devices_that_had_merged_each_others_count_each_game_once() {
    let mut tab = with_save(&save_of(12, (1..=10).chain(101..=102)));
    restore(
        &mut tab,
        &backup_of(&save_of(13, (1..=10).chain(201..=203))),
    );
    assert_eq!((tab.score(), tab.listed().len()), (vec![15, 0, 0], 15));
}
