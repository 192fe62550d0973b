//! Reading a backup.

use crate::app::context::Context;
use crate::app::save::{Backup, MAX_BACKUP_BYTES, Restored, Unreadable};
use crate::app::{ChosenFile, Effect};
use crate::i18n::{Message, MyGamesMessage};

pub fn restore(ChosenFile { name, bytes, text }: ChosenFile, context: &mut Context) {
    let report = match text {
        _ if bytes > MAX_BACKUP_BYTES => {
            let megabytes = MAX_BACKUP_BYTES >> 20;
            MyGamesMessage::BackupTooLong { name, megabytes }.into()
        }
        None => MyGamesMessage::FileUnreadable { name }.into(),
        Some(text) if !Backup::is_announced_by(&text) => MyGamesMessage::NoBackup { name }.into(),
        Some(text) => match text.parse() {
            Ok(backup) => merge(backup, context),
            Err(Unreadable::Damaged) => MyGamesMessage::DamagedBackup { name }.into(),
            Err(Unreadable::Newer) => MyGamesMessage::NewerBackup { name }.into(),
        },
    };
    context.effects.push(Effect::ReportBackup(report));
}

fn merge(backup: Backup, context: &mut Context) -> Message {
    if !context.games.can_save() {
        return MyGamesMessage::NowhereToRestore.into();
    }
    let Restored {
        added,
        left_out,
        has_new_results,
        has_changed,
    } = context.games.restore(backup);
    let report = match has_changed {
        true => {
            context.note_change();
            MyGamesMessage::BackupRead { count: added }
        }
        false => MyGamesMessage::NothingNew,
    };
    let lack = (left_out > 0).then(|| MyGamesMessage::LeftOut { count: left_out }.into());
    let results = has_new_results.then(|| MyGamesMessage::ResultsRead.into());
    Message::from(report).then(results).then(lack)
}
