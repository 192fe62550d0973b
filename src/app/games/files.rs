//! Opening a link or a record that was pasted, chosen or dropped.

use super::opening::{open_position, receive, show_opened};
use crate::app::board::is_flipped;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::event::ChosenFile;
use crate::error::{Error, ErrorKind};
use crate::i18n::{Message, MyGamesMessage};
use crate::record::{Cursor, GameRecord, Link, Names, RecordFile, hash};
use crate::rules::Settings;
use crate::store::{Origin, StoredGame};

pub fn paste(text: &str, context: &mut Context) {
    let settings = context.session().settings();
    if let Err(error) = open(text, Some(settings), context) {
        context
            .effects
            .push(Effect::RefusePaste(Message::PasteRefused { error }));
    }
}

pub fn open_file(ChosenFile { name, bytes, text }: ChosenFile, context: &mut Context) {
    let reason = match (RecordFile::check_size(bytes), text) {
        (Ok(()), None) => MyGamesMessage::FileUnreadable { name },
        (size, text) => match size.and_then(|()| open(&text.unwrap_or_default(), None, context)) {
            Ok(()) => return,
            Err(error) => match error.kind() {
                ErrorKind::NothingPasted
                | ErrorKind::NotACell {
                    number: Some(1), ..
                } => MyGamesMessage::NoRecord { name },
                _ => MyGamesMessage::FileRefused { name, error },
            },
        },
    };
    context.effects.push(Effect::RefusePaste(reason.into()));
}

/// A file is drawn from the top, so it holds the board as it is seen.
pub fn as_seen(record: &GameRecord, context: &Context) -> GameRecord {
    match is_flipped(Cursor::at_end(record).position(), context) {
        true => record.flipped(),
        false => record.clone(),
    }
}

/// A record may hold an address, and a move list a comment with a link's signs.
fn open(text: &str, current: Option<Settings>, context: &mut Context) -> Result<(), Error> {
    let read = || RecordFile::read(text, current);
    match Link::pasted(text).filter(|_| !RecordFile::is_in_a_format(text)) {
        Some(Ok(link)) => receive(link, context),
        Some(Err(error)) if !RecordFile::has_tags(text) => {
            open_record(read().or(Err(error))?, current, context)
        }
        _ => open_record(read()?, current, context),
    }
    Ok(())
}

fn open_record(file: RecordFile, current: Option<Settings>, context: &mut Context) {
    let mut record = if file.is_move_list {
        file.record
    } else {
        as_seen(&file.record, context)
    };
    if file.is_move_list && record.header.names == Names::default() {
        // A bare list is a position, as a link is, and on this board it has these seats too.
        if current == Some(record.settings()) {
            context.table.terms.apply_to(&mut record.header);
        }
        open_position(record, true, context);
    } else {
        // However often a file is opened, it is listed once, with all that was tried in it.
        let id = hash(&serde_json::to_string(&record).unwrap_or_default());
        let (keys, is_blank) = (record.keys().to_string(), record.moves().is_empty());
        let game = StoredGame::new(id, record, Origin::File);
        context.begin(
            StoredGame {
                is_move_list: file.is_move_list,
                ..game
            },
            None,
        );
        context.table.game.last_link = (!is_blank).then_some(keys);
        show_opened(context);
    }
    let notes = [
        file.is_renju.then_some(MyGamesMessage::OpenedRenju),
        file.has_more_games
            .then_some(MyGamesMessage::OpenedFirstGame),
    ];
    if let Some(note) = notes
        .into_iter()
        .flatten()
        .map(Message::from)
        .reduce(Message::then)
    {
        context.tell(note);
    }
}
