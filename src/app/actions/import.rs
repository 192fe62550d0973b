//! Opening what was pasted, chosen or dropped: a link or a record.

use super::backup;
use super::games::{receive, show_opened};
use crate::app::context::{Context, Notice};
use crate::app::save::{Backup, Games, Import, Origin, SavedGame};
use crate::app::view::can_flip;
use crate::app::{ChosenFile, Effect, Session};
use crate::error::{Error, ErrorKind};
use crate::i18n::{Message, MyGamesMessage, Name, Names};
use crate::notation::{Details, GameRecord, Link, SharedLink};
use crate::rules::{Settings, Status};

pub fn paste(text: &str, context: &mut Context) {
    let current = context.session().settings();
    if let Err(error) = open(text, Some(current), context) {
        let reason = Message::PasteRefused { error };
        context.effects.push(Effect::RefusePaste(reason));
    }
}

pub fn open_file(file: ChosenFile, context: &mut Context) {
    let name = file.name.clone();
    let opened = match &file.text {
        Some(text) if Backup::is_announced_by(text) => return backup::restore(file, context),
        Some(text) => {
            Some(GameRecord::check_size(file.bytes).and_then(|()| open(text, None, context)))
        }
        None => None,
    };
    let reason = match opened {
        Some(Ok(())) => return,
        Some(Err(error)) => match error.kind() {
            ErrorKind::NothingPasted
            | ErrorKind::NotACell {
                number: Some(1), ..
            } => MyGamesMessage::NoRecord { name },
            _ => MyGamesMessage::FileRefused { name, error },
        },
        None => MyGamesMessage::FileUnreadable { name },
    };
    context.effects.push(Effect::RefusePaste(reason.into()));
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

fn open_record(
    mut record: GameRecord,
    current: Option<Settings>,
    context: &mut Context,
) -> Result<(), Error> {
    let games = &mut context.games;
    // A file is drawn from the top, and must look the same on a flipped board.
    if games.profile.counts_from_bottom
        && !record.details.is_move_list
        && can_flip(&record.position)
    {
        record = record.flipped()?;
    }
    let (details, position) = (&record.details, &record.position);
    let is_bare_list = details.is_move_list && details.names.iter().all(String::is_empty);
    // That is played with the current seats too, and may go on with a game here, as a link may.
    let is_as_link = is_bare_list && current == Some(position.settings());
    let link = match is_as_link {
        true => games.on_show.session.link_after(position.moves()),
        false => Link::to(position),
    };
    let resigned = record.resigned();
    let mut session = Session::open(&Link { resigned, ..link })?;
    if details.result == Some(Status::Draw) {
        session.take_draw();
    }
    let names = (!is_bare_list)
        .then(|| std::array::from_fn(|player| Name::shortened(details.names.get(player)?)));
    match opened_before(&session, names.as_ref(), games) {
        Some(game) => games.begin(game),
        None if is_as_link => games.receive(session),
        None => games.begin_at(session),
    }
    let game = &mut games.on_show;
    if let Origin::Link(_) = game.origin {
        game.import = Some(if details.is_move_list {
            Import::MoveList
        } else {
            Import::Record
        });
        if let Some(names) = names {
            (game.names, game.has_own_names) = (names, true);
        }
    }
    show_opened(context);
    if let Some(note) = departures(details, context.session()) {
        context.say_and_show(Notice::Plain(note));
    }
    Ok(())
}

fn opened_before(session: &Session, names: Option<&Names>, games: &Games) -> Option<SavedGame> {
    let is_same = |game: &&SavedGame| {
        game.import.is_some()
            && game.session == *session
            && game.has_own_names.then_some(&game.names) == names
    };
    games.save.newest_first().find(is_same).cloned()
}

/// Where the game on the board is not all that its record says.
fn departures(details: &Details, session: &Session) -> Option<Message> {
    let lacks_result = details.has_result && !session.status().is_over();
    let notes = [
        details.is_renju.then_some(MyGamesMessage::OpenedRenju),
        lacks_result.then_some(MyGamesMessage::OpenedWithoutResult),
        details
            .has_more_games
            .then_some(MyGamesMessage::OpenedFirstGame),
    ];
    notes
        .into_iter()
        .flatten()
        .map(Message::from)
        .reduce(Message::then)
}
