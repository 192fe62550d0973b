//! Sending an invitation, and taking a friend's link.

use super::opening::{find, put_on_board, show_opened};
use crate::app::context::{Change, Context, Notice, Task, ready, task};
use crate::game::news;
use crate::i18n::Message;
use crate::record::{GameId, GameRecord, Invitation, Link, Secret};
use crate::remote::by_link::{self, Mismatch};
use crate::store::{Document, Origin, Remote, SavedRoom, StoredGame, stamp};

/// From now on this device keeps to one seat.
pub fn begin(context: &mut Context) {
    let game = by_link::invited(context.game(), context.spare_id);
    if game.remote != context.game().remote {
        context.begin(game, None);
        context.changed(Message::SendToFriend);
    }
}

/// Finds the games that a link belongs to, and then takes it.
pub fn open(link: &str, context: &Context) -> Task {
    match link.parse() {
        Ok(Link::Turn(record, invitation)) => {
            let id = record.header.id;
            let (known, previous) = (find(id, context), find(id.wrapping_sub(1), context));
            task(
                async { (known.await.ok(), previous.await.ok()) },
                |(known, previous), context| {
                    take_turn(known, previous, record, invitation, context);
                },
            )
        }
        Ok(Link::Live(id, secret)) => {
            let (store, first) = (context.store.clone(), find(id, context));
            let found = async move {
                (
                    store.snapshot().await.game_in_room(secret).await,
                    first.await.ok(),
                )
            };
            task(found, move |(newest, first), context| {
                join(id, secret, newest.or(first), context)
            })
        }
        _ => ready(|_| {}),
    }
}

fn take_turn(
    mut known: Option<StoredGame>,
    mut previous: Option<StoredGame>,
    linked: GameRecord,
    invitation: Invitation,
    context: &mut Context,
) {
    // A turn's link for a live game means that a friend has left the room.
    let was_live = known.as_ref().is_some_and(|it| it.room().is_some());
    for game in [&mut known, &mut previous]
        .into_iter()
        .flatten()
        .filter(|it| it.room().is_some())
    {
        *game = by_link::shared(game.clone());
        keep(game, context);
    }
    let finished = previous
        .as_ref()
        .and_then(|it| by_link::finish(it, &invitation));
    let last_result = finished
        .as_ref()
        .map(|it| Box::new(it.session.status().into()));
    if let Some(finished) = finished {
        keep(previous.insert(finished), context);
    }
    let is_restart = known.is_none() && previous.as_ref().is_some_and(|it| !it.session.is_over());
    let mismatch = known
        .as_ref()
        .and_then(|it| by_link::mismatch(it, &linked, &invitation));
    let doubt =
        |reason| Notice::DoubtfulLink(reason, Box::new((linked.clone(), invitation.clone())));
    let notice = match mismatch {
        Some(Mismatch::Older) if was_live => Some(Notice::Plain(
            Message::GoneOnByLink.then(Message::SendToFriend),
        )),
        Some(Mismatch::Older) => Some(Notice::Plain(Message::LinkIsOlder)),
        Some(Mismatch::ChangesMove) => Some(doubt(Message::LinkChangesMove)),
        Some(Mismatch::PlaysYourMove) => Some(doubt(Message::LinkPlaysYourMove)),
        None => (last_result.map(|status| Message::RematchAfter { status }))
            .or(is_restart.then_some(Message::FriendRestarted))
            .map(Notice::Plain),
    };
    let is_left = context.game().id() != linked.header.id && context.game().remote.is_some();
    match (known, mismatch) {
        // An old link of a finished game must not take the rematch off the board.
        (Some(game), None | Some(Mismatch::Older)) if game.session.is_over() && is_left => {
            context.close_sheet();
            return context.tell(Message::LinkIsOlder);
        }
        (Some(game), Some(_)) => put_on_board(game.clone(), news::opened(&game.session), context),
        (known, _) => {
            let game = by_link::take_turn(known.as_ref(), previous.as_ref(), &linked, &invitation);
            show_turn(game, known.as_ref(), context);
        }
    }
    notice.into_iter().for_each(|notice| context.show(notice));
}

/// Takes a link in spite of its mismatch. The game as it stood here can be brought back.
pub fn take_doubtful_link(context: &mut Context) {
    if let Some(Notice::DoubtfulLink(_, link)) = context.notice.take() {
        let (own, (linked, invitation)) = (context.game().clone(), *link);
        show_turn(
            by_link::take_turn(Some(&own), None, &linked, &invitation),
            Some(&own),
            context,
        );
        let mut parted = own.parted_from(&linked);
        keep(&mut parted, context);
        context.table.replaced = Some(parted.id());
        context.recount();
    }
}

fn show_turn(mut game: StoredGame, known: Option<&StoredGame>, context: &mut Context) {
    if known.is_none_or(|it| it.session.link() != game.session.link()) {
        game.session.header_mut().date = stamp();
    }
    let is_new = known.is_none() && !game.has_own_names();
    context.begin(game, None);
    if is_new {
        context.session_mut().header_mut().names = context.names();
    }
    show_opened(context);
}

/// Stores a game that may or may not be on the board.
fn keep(game: &mut StoredGame, context: &mut Context) {
    game.revise();
    context.store.save(&Document::Game(game.clone().into()));
    if context.game().id() == game.id() {
        context.table.game.clone_from(game);
    }
}

/// Goes into a live match, or back into it.
fn join(first_game: GameId, secret: Secret, known: Option<StoredGame>, context: &mut Context) {
    context.close_sheet();
    if !context.has_relay {
        return context.tell(Message::NoLivePlay);
    }
    // Nothing has come of a secret that was mistyped.
    let known =
        known.filter(|it| it.room().is_none_or(|room| room.secret == secret) || it.you().is_some());
    let game = known.unwrap_or_else(|| {
        let room = Some(SavedRoom {
            secret,
            first_game,
            packet: String::new(),
        });
        let remote = Some(Remote {
            room,
            shares_names: true,
            ..Remote::default()
        });
        StoredGame {
            remote,
            ..StoredGame::new(first_game, GameRecord::default(), Origin::EmptyBoard)
        }
    });
    let is_live = game.room().is_some();
    context.begin(game, None);
    context.keep_place();
    (context.notice, context.change) = (None, Some(Change::Here));
    if !is_live {
        context.tell(Message::GoneOnByLink);
    }
}
