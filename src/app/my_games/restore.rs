//! Restoring a backup, a batch at a time, so that the page can show how far it has come.

use super::sheet::first_page;
use crate::app::context::{Change, Context, task};
use crate::app::effect::Effect;
use crate::app::event::{ChosenFile, Event, MyGamesEvent};
use crate::app::route::Route;
use crate::app::view::Restoring;
use crate::game::{fresh_id, news};
use crate::i18n::{Message, MyGamesMessage};
use crate::record::decode;
use crate::store::{Backup, BackupError, MAX_BACKUP_BYTES, StoreError};

/// My games opens only for a backup that can be read, unless it `is_open` already.
pub fn restore(file: ChosenFile, is_open: bool, context: &mut Context) {
    let ChosenFile {
        name,
        bytes,
        contents,
    } = file;
    let (store, megabytes) = (context.store.clone(), MAX_BACKUP_BYTES >> 20);
    let read = async move {
        match contents.map(|it| decode(&it, "")) {
            _ if bytes > MAX_BACKUP_BYTES => Err(MyGamesMessage::BackupTooLong { name, megabytes }),
            None => Err(MyGamesMessage::FileUnreadable { name }),
            Some(text) if !Backup::is_announced_by(&text) => Err(MyGamesMessage::NoBackup { name }),
            Some(text) => store.read_backup(&text).await.map_err(|error| match error {
                BackupError::Damaged => MyGamesMessage::DamagedBackup { name },
                BackupError::Newer => MyGamesMessage::NewerBackup { name },
            }),
        }
    };
    context
        .tasks
        .push(task(read, move |backup, context| match backup {
            Ok(backup) => {
                (context.effects).extend((!is_open).then_some(Effect::Open(Route::MyGames)));
                go_on(backup.remaining(), backup, context);
            }
            Err(reason) if is_open => report(reason.into(), context),
            Err(reason) => context.effects.push(Effect::RefusePaste(reason.into())),
        }));
}

fn go_on(total: usize, mut backup: Backup, context: &mut Context) {
    let done = total - backup.remaining();
    context.restoring = Some(Restoring::Running { done, total });
    let store = context.store.clone();
    let batch = async move { (store.restore_some(&mut backup).await, backup) };
    context.tasks.push(task(
        batch,
        move |(outcome, backup), context| match outcome {
            Ok(()) if backup.remaining() > 0 => go_on(total, backup, context),
            Ok(()) => report(finish(backup, context), context),
            Err(StoreError::Full) => report(
                MyGamesMessage::NoRoomToRestore {
                    count: backup.added,
                }
                .into(),
                context,
            ),
            Err(StoreError::Unavailable) => {
                report(MyGamesMessage::NowhereToRestore.into(), context)
            }
        },
    ));
}

fn finish(mut backup: Backup, context: &mut Context) -> Message {
    let has_new_results = context.store.restore_preferences(&mut backup);
    context.preferences = context.store.preferences();
    context.dress_game();
    context.persist();
    if !backup.has_changed {
        return MyGamesMessage::NothingNew.into();
    }
    // An empty board gives way to the game that the backup had on show.
    if let Some(mut shown) = backup.shown.filter(|_| !context.game().is_listed()) {
        if shown.game.revision == 0 {
            shown.game.session.header_mut().id = fresh_id();
        }
        context.begin(shown.game, Some(shown.terms.starter));
        context.dress_game();
        context.keep_place();
        context.show_change(news::opened(context.session()), Change::Here);
    }
    let damaged = (backup.damaged > 0).then(|| Message::SetAside {
        count: backup.damaged,
    });
    let results = has_new_results.then(|| MyGamesMessage::ResultsRead.into());
    Message::from(MyGamesMessage::BackupRead {
        count: backup.added,
    })
    .then(results)
    .then(damaged)
}

/// The report comes together with the list that it speaks of.
fn report(report: Message, context: &mut Context) {
    context.recount();
    context
        .tasks
        .push(task(first_page(context.store.clone()), |page, context| {
            context
                .events
                .push(Event::MyGames(MyGamesEvent::Listed(page.into())));
            context.say(report.clone());
            context.restoring = Some(Restoring::Ended(report));
        }));
}
