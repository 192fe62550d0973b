//! Taking a friend's link.

use super::opening::{find, put_on_board, show_opened};
use crate::app::context::{Change, Context, Notice, StoreTask, ready, task};
use crate::game::news;
use crate::i18n::Message;
use crate::record::{GameId, GameRecord, Invitation, Link, Names, Secret};
use crate::remote::by_link::{self, Mismatch};
use crate::store::{Mail, Origin, Remote, SavedRoom, StoredGame, stamp};

/// What this device has of the match that a turn belongs to.
struct Found {
    previous: Option<StoredGame>,
    known: Option<StoredGame>,
    /// The match's newest game, if that is a later one.
    newest: Option<StoredGame>,
}

/// Finds the games that a link belongs to, and then takes it.
pub fn open(link: &str, context: &Context) -> StoreTask {
    let (store, own) = (context.store.clone(), context.game().clone());
    match link.parse() {
        Ok(Link::Turn(record, invitation)) => {
            let id = record.header.id;
            let found = async move {
                let snapshot = store.snapshot().await;
                let game = async |id| match id == own.id() {
                    true => Some(own.clone()),
                    false => snapshot.game(id).await,
                };
                let mut newest = None::<StoredGame>;
                while let Some(next) = game(newest.as_ref().map_or(id, StoredGame::id) + 1).await {
                    newest = Some(next);
                }
                Found {
                    previous: game(id.wrapping_sub(1)).await,
                    known: game(id).await,
                    newest: newest.filter(|it| it.remote.is_some()),
                }
            };
            task(found, |found, context| {
                take_turn(found, record, invitation, context)
            })
        }
        Ok(Link::Live(id, secret, packet)) => {
            let first = find(id, context);
            let found = async move {
                let own = Some(own).filter(|it| it.room().is_some_and(|it| it.secret == secret));
                let stored = store.snapshot().await.game_in_room(secret).await;
                own.or(stored).or(first.await.ok())
            };
            task(found, move |known, context| {
                join(id, secret, packet, known, context)
            })
        }
        _ => ready(|_| {}),
    }
}

fn take_turn(found: Found, linked: GameRecord, invitation: Invitation, context: &mut Context) {
    let Found {
        mut previous,
        mut known,
        newest,
    } = found;
    if let Some(offer) = known.as_mut().filter(|it| it.origin == Origin::Offer) {
        offer.origin = Origin::EmptyBoard;
    }
    let finished = (previous.as_ref()).and_then(|it| by_link::finish(it, &invitation));
    let last_result = (finished.as_ref()).map(|it| Box::new(it.session.status().into()));
    if let Some(finished) = finished {
        keep(previous.insert(finished), context);
    }
    let is_restart = known.is_none() && previous.as_ref().is_some_and(|it| !it.session.is_over());
    let mismatch = (known.as_ref()).and_then(|it| by_link::mismatch(it, &linked, &invitation));
    let is_news = |it: &StoredGame| it.session.link() != linked.keys().to_string();
    let doubt = match (mismatch, &newest) {
        (Some(Mismatch::ChangesMove), _) => Some(Message::LinkChangesMove),
        (Some(Mismatch::PlaysYourMove), _) => Some(Message::LinkPlaysYourMove),
        (None, Some(_)) if known.as_ref().is_some_and(is_news) => Some(Message::LinkOfEarlierGame),
        _ => None,
    };
    // An old link must not take the match's newest game off the board.
    if let Some(game) = newest.or(known.clone().filter(|_| mismatch.is_some())) {
        put_on_board(game.clone(), news::opened(&game.session), context);
        return context.show(match doubt.zip(known) {
            Some((reason, known)) => {
                Notice::DoubtfulLink(reason, (known, linked, invitation).into())
            }
            None => Notice::Plain(Message::LinkIsOlder),
        });
    }
    let game = by_link::take_turn(known.as_ref(), previous.as_ref(), &linked, &invitation);
    if let Some(previous) = previous.as_mut().filter(|it| it.room().is_some()) {
        previous.take_room();
        keep(previous, context);
    }
    show_turn(game, known.as_ref(), context);
    let news = last_result.map(|status| Message::RematchAfter { status });
    if let Some(news) = news.or(is_restart.then_some(Message::FriendRestarted)) {
        context.tell(news);
    }
}

/// Takes a link in spite of its doubt. What it overrules can be brought back.
pub fn take_doubtful_link(context: &mut Context) {
    if let Some(Notice::DoubtfulLink(_, link)) = context.notice.take() {
        let (own, linked, invitation) = *link;
        let game = by_link::take_turn(Some(&own), None, &linked, &invitation);
        show_turn(game, Some(&own), context);
        if by_link::mismatch(&own, &linked, &invitation).is_some() {
            let mut parted = own.parted_from(&linked);
            keep(&mut parted, context);
            context.place.replaced = Some(parted.id());
            context.recount();
        }
    }
}

fn show_turn(mut game: StoredGame, known: Option<&StoredGame>, context: &mut Context) {
    if known.is_none_or(|it| it.session.link() != game.session.link()) {
        game.session.header_mut().date = stamp();
    }
    let is_new = !game.has_own_names() && game.session.header().names == Names::default();
    context.begin(game, None);
    if is_new {
        context.session_mut().header_mut().names = context.names();
    }
    show_opened(context);
}

/// Stores a game that may or may not be on the board.
fn keep(game: &mut StoredGame, context: &mut Context) {
    game.revise();
    context.store.save_game(game);
    if context.game().id() == game.id() {
        context.place.game.clone_from(game);
    }
}

/// Goes into a live match, or back into it. The link may carry another device's `packet`.
fn join(
    first_game: GameId,
    secret: Secret,
    packet: String,
    known: Option<StoredGame>,
    context: &mut Context,
) {
    context.close_sheet();
    if !context.has_relay && packet.is_empty() {
        return context.tell(Message::NoLivePlay);
    }
    // Nothing has come of a secret that was mistyped.
    let is_of_match =
        |it: &StoredGame| it.room().is_none_or(|it| it.secret == secret) || it.you().is_some();
    let new = || StoredGame::new(first_game, GameRecord::default(), Origin::EmptyBoard);
    let known = known.filter(is_of_match);
    let was_by_link = known.is_some();
    let mut game = known.unwrap_or_else(new);
    let remote = game.remote.get_or_insert_with(Remote::default);
    remote.shares_names = true;
    let room = remote.room.get_or_insert(SavedRoom {
        secret,
        first_game,
        packet: String::new(),
        mail: was_by_link.then_some(Mail::Turn),
    });
    if !packet.is_empty() && room.secret == secret {
        room.mail = Some(Mail::Packet(packet));
    }
    context.begin(game, None);
    context.keep_place();
    (context.notice, context.change) = (None, Some(Change::Here));
}
