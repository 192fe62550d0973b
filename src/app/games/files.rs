//! Opening a link or a record that was pasted, chosen or dropped.

use super::opening::{open_position, receive, show_in_study_unless_a_game, show_opened};
use crate::app::board::is_flipped;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::event::ChosenFile;
use crate::app::route::Route;
use crate::error::{Error, ErrorKind, RecordErrorKind};
use crate::i18n::{Message, MyGamesMessage};
use crate::record::{
    GameRecord, Link, Names, ReadOptions, RecordFile, decode_record, filled_lines, hash,
};
use crate::rules::{Settings, Symmetry};
use crate::store::{Origin, StoredGame};

pub fn paste(text: &str, context: &mut Context) {
    let current = Some(context.session().settings());
    if let Err(error) = open(
        text,
        ReadOptions {
            current,
            ..ReadOptions::default()
        },
        context,
    ) {
        refuse(Message::PasteRefused { error }, context);
    }
}

pub fn open_file(
    ChosenFile {
        name,
        bytes,
        contents,
    }: ChosenFile,
    context: &mut Context,
) {
    let text = contents.as_deref().map(decode_record);
    let checked = RecordFile::check_format(&name, text.as_deref().unwrap_or_default())
        .and(RecordFile::check_size(bytes));
    let opened = match (checked, text) {
        (Ok(()), None) => return refuse(MyGamesMessage::FileUnreadable { name }.into(), context),
        (Ok(()), Some(text)) => open(&text, ReadOptions::default(), context),
        (refusal, _) => refusal,
    };
    let Err(error) = opened else {
        return;
    };
    let reason = match error.kind() {
        ErrorKind::NothingPasted
        | ErrorKind::NotACell {
            number: Some(1), ..
        } => MyGamesMessage::NoRecord { name },
        _ => MyGamesMessage::FileRefused { name, error },
    };
    refuse(reason.into(), context);
}

/// Opens the SGF file that the player has been asked about.
pub fn open_as_gomoku(context: &mut Context) {
    let options = ReadOptions {
        is_gomoku: true,
        ..ReadOptions::default()
    };
    if let Some(Err(error)) = context
        .doubtful_record
        .take()
        .map(|text| open(&text, options, context))
    {
        refuse(Message::PasteRefused { error }, context);
    }
}

/// A file is drawn from the top, so it holds the board as it is seen.
pub fn as_seen(record: &GameRecord, context: &Context) -> GameRecord {
    match is_flipped(record, context) {
        true => record.transformed(Symmetry::UPSIDE_DOWN),
        false => record.clone(),
    }
}

fn refuse(reason: Message, context: &mut Context) {
    context.effects.push(Effect::RefusePaste(reason));
}

/// A record may hold an address, and a move list a comment with a link's signs.
fn open(text: &str, options: ReadOptions, context: &mut Context) -> Result<(), Error> {
    let is_pasted = options.current.is_some();
    let may_be_link = !RecordFile::has_tags(text) && (is_pasted || filled_lines(text).count() < 2);
    let file = match Link::pasted(text).filter(|_| !RecordFile::is_in_a_format(text)) {
        Some(Ok(link)) => {
            receive(link, context);
            return Ok(());
        }
        Some(Err(error)) if may_be_link => RecordFile::read(text, options).or(Err(error)),
        _ => RecordFile::read(text, options),
    };
    match file.as_ref().map_err(Error::kind) {
        Err(ErrorKind::Record {
            kind: RecordErrorKind::OtherGame { .. },
        }) => {
            context.doubtful_record = Some(text.into());
            (context.effects).push(Effect::AskAboutRecord(MyGamesMessage::IsItGomoku.into()));
        }
        _ => {
            RecordFile::check_size(text.len())?;
            let games = RecordFile::games(text);
            let read = |text: &&str| Ok(stored(RecordFile::read(text, options)?, context));
            let others = Vec::from_iter(games.iter().skip(1).map(read));
            if others.iter().any(Result::is_ok) {
                context.games_of_file =
                    Vec::from_iter(games.iter().take(1).map(read).chain(others));
                context.open(Route::Import);
            } else {
                open_record(file?, options.current, !others.is_empty(), context);
            }
        }
    }
    Ok(())
}

/// However often a file is opened, its game has one id, and so is listed once.
fn stored(file: RecordFile, context: &Context) -> StoredGame {
    let record = match file.is_move_list {
        true => file.record,
        false => as_seen(&file.record, context),
    };
    let id = hash(&serde_json::to_string(&record).unwrap_or_default());
    let keys = (!record.moves().is_empty()).then(|| record.keys().to_string());
    let mut game = StoredGame::new(id, record, Origin::File);
    (game.is_move_list, game.last_link) = (file.is_move_list, keys);
    game
}

fn open_record(file: RecordFile, current: Option<Settings>, has_more: bool, context: &mut Context) {
    let notes = [
        file.lacks_result.then_some(MyGamesMessage::NoResult),
        has_more.then_some(MyGamesMessage::OpenedFirstGame),
    ];
    if file.is_move_list && file.record.header.names == Names::default() {
        let mut record = file.record;
        // A bare list is a position, as a link is, and on this board it has these seats too.
        if current == Some(record.settings()) {
            context.place.terms.apply_to(&mut record.header);
        }
        open_position(record, true, context);
    } else {
        context.begin(stored(file, context), None);
        show_opened(context);
        show_in_study_unless_a_game(context);
    }
    if let Some(note) = Message::all(notes.map(|it| it.map(Message::from))) {
        context.tell(note);
    }
}
