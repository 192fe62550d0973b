//! Going from one game to another: Restart, links and stored games.

use crate::app::context::{Change, Context, StoreTask, task};
use crate::app::route::Route;
use crate::error::ErrorKind;
use crate::game::{Session, fresh_id, news};
use crate::i18n::Message;
use crate::record::{Fields, GameId, GameRecord, Link, LinkedView, Names, hash, read_moves};
use crate::remote::by_link;
use crate::rules::{Cell, Settings};
use crate::store::{Origin, StoredGame};

/// Starts the same game again, from any marks that were set up. A practice has nothing to repeat, and by link it is a rematch.
pub fn restart(context: &mut Context) {
    let (game, variant) = (context.game(), context.session().settings().variant());
    match &game.remote {
        Some(_) if game.session.is_blank() => {}
        Some(_) => context.begin(by_link::rematch(game), None),
        None if game.practised().is_some() => {
            context.begin_next(variant, context.preferences.terms)
        }
        None if game.session.header().start.is_some() => {
            let mut header = game.session.header().clone();
            context.place.terms.apply_to(&mut header);
            return open_position(GameRecord::new(header), false, context);
        }
        None => context.begin_next(variant, context.place.terms),
    }
    context.changed(Message::Restarted);
}

/// Starts a game with the player's own seats, starter, hints and undo limit.
pub fn begin_own(settings: Settings, context: &mut Context) {
    context.begin_next(settings.variant(), context.preferences.terms);
    context.changed(news::new_game(settings));
}

pub fn open_link(link: &str, context: &mut Context) {
    context.close_sheet();
    match link.parse() {
        Ok(link) => receive(link, context),
        // Sites also add their keys to an address that held no game.
        Err(error) if matches!(error.kind(), ErrorKind::NoGameInAddress) => {}
        Err(error) => context.tell(Message::LinkRefused { error }),
    }
}

pub fn receive(link: Link, context: &mut Context) {
    match link {
        Link::Game(record) => open_position(record, false, context),
        Link::View(LinkedView::Study, record) => {
            context.open(Route::Study(None, record.keys().to_string(), None))
        }
        Link::View(LinkedView::Tree, record) => {
            context.open(Route::Tree(record.keys().to_string()))
        }
        // Mail breaks a long link into lines, and a bookmark's lines mean more.
        Link::Puzzle(name) => context.open(Route::Puzzle(name.replace(['\n', '\r'], " "))),
        Link::Turn(..) | Link::Live(..) => context.open(Route::Invitation(link.to_string())),
    }
}

/// Begins a game at the end of a link's moves.
pub fn open_position(mut record: GameRecord, is_move_list: bool, context: &mut Context) {
    let (linked, own) = (Session::new(record.clone()), context.session());
    let keys = linked.link();
    let is_untouched = own.link() == keys && !own.has_a_person_moved() && !own.can_redo();
    record.header.names = context.preferences.names(record.header.seats);
    let mut game = match context.game() {
        // However often a finished game is opened, it is listed once.
        _ if linked.is_over() => StoredGame::new(hash(&keys), record, Origin::FinishedLink),
        _ if linked.is_blank() => StoredGame::new(fresh_id(), record, Origin::EmptyBoard),
        game if is_untouched && game.origin == Origin::Link && game.remote.is_none() => {
            game.clone()
        }
        _ => StoredGame::new(fresh_id(), record, Origin::Link),
    };
    game.is_move_list = is_move_list;
    context.begin(game, None);
    if !linked.is_blank() {
        context.place.game.last_link = Some(keys);
    }
    show_opened(context);
}

/// Only the position returns. The seats, hints and undo limit stay as they are, unless they are a practice's.
pub fn return_to_link(context: &mut Context) {
    let Some(mut record) =
        last_link(context).and_then(|mut keys| GameRecord::take_from(&mut keys).ok())
    else {
        return context.say(Message::NoLink);
    };
    if context.game().practised().is_none() {
        context.place.terms.apply_to(&mut record.header);
        record.header.clock = context.place.terms.clock;
    }
    open_position(record, false, context);
}

fn last_link(context: &Context) -> Option<Fields> {
    context.game().last_link.as_ref()?.parse().ok()
}

/// The moves of the last link that was opened.
pub fn linked_moves(context: &Context) -> Option<Vec<Cell>> {
    let moves = last_link(context)?.take("moves").unwrap_or_default();
    Some(read_moves(&moves).flatten().collect())
}

/// Whether the last link has another position than the board.
pub fn is_away_from_link(context: &Context) -> bool {
    let (start, position) = (
        last_link(context).map(|it| it.has("position")),
        context.session().position(),
    );
    start.is_some_and(|is_set_up| is_set_up != position.start().is_some())
        || linked_moves(context).is_some_and(|moves| moves != position.moves())
}

pub fn show_opened(context: &mut Context) {
    context.close_sheet();
    context.changed(news::opened(context.session()));
}

/// Reads a game from the store, unless it is the one on the board.
pub fn find(
    id: GameId,
    context: &Context,
) -> impl Future<Output = Result<StoredGame, Message>> + use<> {
    let (store, own) = (
        context.store.clone(),
        Some(context.game()).filter(|it| it.id() == id).cloned(),
    );
    async move {
        if let Some(own) = own {
            return Ok(own);
        }
        let snapshot = store.snapshot().await;
        let game = snapshot.game(id).await;
        game.ok_or(match snapshot.is_partial() {
            true => Message::CannotRead,
            false => Message::GameGone,
        })
    }
}

/// Puts a stored game on the board, and then reviews it if a step is given.
pub fn open_stored(id: GameId, step: Option<usize>, context: &Context) -> StoreTask {
    task(find(id, context), move |game, context| {
        context.close_sheet();
        let game = match game {
            Ok(game) => game,
            Err(reason) => return context.tell(reason),
        };
        let news = match step {
            Some(_) => Message::PracticeLeft,
            None => news::opened(&game.session),
        };
        put_on_board(game, news, context);
        match step {
            Some(_) => context.open(Route::Review(id, step)),
            None => show_in_study_unless_a_game(context),
        }
    })
}

/// A file may hold a bare position, or a study: a title or a set-up, with no players and no result.
pub fn show_in_study_unless_a_game(context: &mut Context) {
    let (game, record) = (context.game(), context.game().record());
    let is_position = record.header.start.is_some() && record.moves().is_empty();
    let is_prepared = !record.title().is_empty() || record.header.start.is_some();
    let is_study = is_prepared && record.header.names == Names::default();
    if game.origin == Origin::File && !game.session.is_over() && (is_position || is_study) {
        context.open(Route::Study(Some(game.id()), String::new(), None));
    }
}

/// To open a game does not change it.
pub fn put_on_board(game: StoredGame, news: Message, context: &mut Context) {
    if game.id() != context.game().id() {
        context.begin(game, None);
        context.dress_game();
        context.keep_place();
    }
    context.close_sheet();
    context.show_change(news, Change::Here);
}
