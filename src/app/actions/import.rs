//! Opening what was pasted, chosen or dropped: a link, a record or a backup.

use super::games::{receive, show_opened};
use crate::app::context::{Context, Notice};
use crate::app::save::{
    Backup, Import, MOST_BACKUP_BYTES, Origin, Restored, SavedGame, Unreadable,
};
use crate::app::{ChosenFile, Effect, Session};
use crate::error::Error;
use crate::notation::{GameRecord, Link, SharedLink};
use crate::rules::{Settings, Status};
use crate::text::{Message, MyGamesMessage, Name};

pub fn paste(text: &str, context: &mut Context) {
    let current = context.session().settings();
    if let Err(error) = open(text, Some(current), context) {
        let reason = Message::PasteRefused { error };
        context.effects.push(Effect::RefusePaste(reason));
    }
}

pub fn open_file(file: ChosenFile, context: &mut Context) {
    let reason = match &file.text {
        Some(text) if Backup::is_announced_by(text) => return restore(file, context),
        Some(text) => {
            match GameRecord::check_size(file.bytes).and_then(|()| open(text, None, context)) {
                Ok(()) => return,
                Err(error) => MyGamesMessage::FileRefused {
                    name: file.name,
                    error,
                },
            }
        }
        None => MyGamesMessage::FileUnreadable { name: file.name },
    };
    context.effects.push(Effect::RefusePaste(reason.into()));
}

pub fn restore(ChosenFile { name, bytes, text }: ChosenFile, context: &mut Context) {
    let report = match text {
        _ if bytes > MOST_BACKUP_BYTES => {
            let megabytes = MOST_BACKUP_BYTES >> 20;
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
    Message::from(report).then(lack)
}

/// A record may hold an address, and a move list a comment with a link's signs.
fn open(text: &str, current: Option<Settings>, context: &mut Context) -> Result<(), Error> {
    let link = SharedLink::pasted(text).filter(|_| !GameRecord::is_in_a_format(text));
    let record = || GameRecord::read_beside(text, current);
    match link {
        Some(Ok(link)) => receive(&link, context),
        Some(Err(error)) if !GameRecord::has_tags(text) => {
            open_record(record().or(Err(error))?, current, context)
        }
        _ => open_record(record()?, current, context),
    }
}

/// A list that is played with the `current` settings has their seats too.
fn open_record(
    record: GameRecord,
    current: Option<Settings>,
    context: &mut Context,
) -> Result<(), Error> {
    let (details, moves) = (&record.details, Link::to(&record.position));
    let terms = match details.is_move_list && current == Some(moves.settings) {
        true => context.session().link_at(0),
        false => moves.clone(),
    };
    let mut session = Session::open(&Link {
        moves: moves.moves,
        resigned: record.resigned(),
        ..terms
    })?;
    if details.result == Some(Status::Draw) {
        session.take_draw();
    }
    let games = &mut context.games;
    let is_same = |game: &&SavedGame| game.import.is_some() && game.session == session;
    let opened_before = games.save.newest_first().find(is_same).cloned();
    match opened_before {
        Some(game) => games.begin(game),
        None => games.receive(session),
    }
    let game = &mut games.on_show;
    if let Origin::Link(_) = game.origin {
        game.import = Some(if details.is_move_list {
            Import::MoveList
        } else {
            Import::Record
        });
        // Other people played it, unless it has come as a bare list.
        if !details.is_move_list || details.names.iter().any(|name| !name.is_empty()) {
            game.has_own_names = true;
            for (own, name) in game.names.iter_mut().zip(&details.names) {
                *own = Name::shortened(name);
            }
        }
    }
    show_opened(context);
    let notes = [
        details.is_renju.then_some(MyGamesMessage::OpenedRenju),
        details
            .has_more_games
            .then_some(MyGamesMessage::OpenedFirstGame),
    ];
    if let Some(note) = notes
        .into_iter()
        .flatten()
        .map(Message::from)
        .reduce(Message::then)
    {
        context.say_and_show(Notice::Plain(note));
    }
    Ok(())
}
