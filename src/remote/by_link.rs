//! A match by link. Each game has one id on every device, and the next game has the next id. So a
//! link always finds its game, and friends who both ask for a rematch begin the same one.

use crate::game::Session;
use crate::record::{
    Comparison, Ending, GameId, GameRecord, Invitation, Link, Names, Tally, compare, replay,
    write_moves,
};
use crate::rules::{Player, Seats};
use crate::store::{Origin, Remote, StoredGame};

/// Why a link does not move its game on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mismatch {
    Older,
    ChangesMove,
    PlaysYourMove,
}

/// The game as one by link, with a friend in every seat but the player's.
pub fn shared(mut game: StoredGame) -> StoredGame {
    let session = &mut game.session;
    let mut turns = (session.given_marks..session.turn()).rev();
    let you = turns.find(|&turn| session.is_persons(turn));
    let you = you.map(|turn| session.settings().mover(turn));
    session.header_mut().seats = Seats::default();
    session.forget_undos();
    game.remote
        .get_or_insert(Remote {
            you,
            ..Remote::default()
        })
        .room = None;
    game
}

/// The game that an invitation to this one sends. A game that cannot go on, or is not the
/// player's own, gives way to one with the id `spare`.
pub fn invited(game: &StoredGame, spare: GameId) -> StoredGame {
    let (record, position) = (game.record(), game.session.position());
    let new = |record| StoredGame::new(spare, record, Origin::EmptyBoard);
    shared(match game.origin {
        _ if game.remote.is_some() => game.clone(),
        Origin::Practice(..) => new(GameRecord::new(record.header.clone())),
        _ if game.session.is_over() => new(GameRecord::new(record.header.clone())),
        Origin::File | Origin::FinishedLink => new(record.with_moves_of(position)),
        Origin::EmptyBoard | Origin::Link => game.clone(),
    })
}

/// The next game of the match, in the same seats. The next player starts.
pub fn rematch(game: &StoredGame) -> StoredGame {
    let (session, mut next) = (&game.session, StoredGame::default());
    next.session = session.rematch(session.settings().mover(1));
    next.remote = game.remote.clone().map(|remote| Remote {
        score: remote.score.with(session.status(), 1),
        last: match session.is_over() && session.ending().and_then(Ending::loser).is_none() {
            true => write_moves(session.position().moves()),
            false => String::new(),
        },
        ..remote
    });
    next
}

/// The link that tells a friend's device all that it needs of this game.
pub fn link(game: &StoredGame) -> Link {
    let (session, mut record) = (&game.session, game.record().clone());
    let Some(remote) = &game.remote else {
        let mut shown = record.with_moves_of(session.position());
        shown.ending = session.ending();
        return Link::Game(shown);
    };
    if let Some(room) = &remote.room {
        return Link::Live(room.first_game, room.secret);
    }
    if !remote.shares_names {
        record.header.names = Names::default();
    }
    let is_first_round = session.turn() < session.settings().players();
    let invitation = Invitation {
        from: remote.you,
        last: if is_first_round {
            remote.last.clone()
        } else {
            String::new()
        },
        score: remote.score,
    };
    Link::Turn(record, invitation)
}

/// A winner may press Play again before they send their last move. This is the game before the
/// link's, if that link has brought its end.
pub fn finish(previous: &StoredGame, invitation: &Invitation) -> Option<StoredGame> {
    let position = replay(previous.session.settings(), &invitation.last).ok()?;
    let mut ended = Session::new(previous.record().with_moves_of(&position));
    ended.take_draw();
    let is_news = ended.is_over() && !previous.session.is_over();
    let invitation = Invitation {
        from: invitation.from,
        ..Invitation::default()
    };
    (is_news && mismatch(previous, ended.record(), &invitation).is_none())
        .then(|| take_turn(Some(previous), None, ended.record(), &invitation))
}

/// Why a link does more or less than to bring the others' moves.
pub fn mismatch(
    game: &StoredGame,
    linked: &GameRecord,
    invitation: &Invitation,
) -> Option<Mismatch> {
    let (own, you) = (&game.session, seat_beside(game, invitation));
    let is_yours = |turn| you == Some(own.settings().mover(turn));
    let resigns_for_you = you.is_some() && linked.ending.and_then(Ending::loser) == you;
    // What Undo took back here is no part of the match.
    match compare(linked, &GameRecord::of(own.position())) {
        _ if own.is_blank() && you.is_none() => None,
        Comparison::Same if own.ending() == linked.ending => None,
        Comparison::Same if linked.ending.is_none() => Some(Mismatch::Older),
        Comparison::Behind => Some(Mismatch::Older),
        Comparison::Diverged => Some(Mismatch::ChangesMove),
        _ if own.ending().is_some() => Some(Mismatch::ChangesMove),
        _ => (resigns_for_you || (own.turn()..linked.moves().len()).any(is_yours))
            .then_some(Mismatch::PlaysYourMove),
    }
}

/// The game as the link has it. `known` is this device's copy, and `previous` the game before.
pub fn take_turn(
    known: Option<&StoredGame>,
    previous: Option<&StoredGame>,
    linked: &GameRecord,
    invitation: &Invitation,
) -> StoredGame {
    let is_own = |game: &&StoredGame| {
        game.you().is_some_and(|you| Some(you) == invitation.from)
            && game.session.link() == linked.keys().to_string()
    };
    if let Some(game) = known.filter(is_own) {
        return game.clone();
    }
    let (header, moves) = (&linked.header, linked.moves().len());
    let begun = known
        .cloned()
        .or(previous.filter(|it| it.remote.is_some()).map(rematch));
    // If both have moved for one seat, it stays with the link that was taken.
    let you = begun
        .as_ref()
        .and_then(|game| seat_beside(game, invitation));
    let you =
        you.filter(|&you| you.index() < header.settings.players() && Some(you) != invitation.from);
    let mut game = shared(begun.unwrap_or_default());
    let is_named = header.names != Names::default();
    let names = if is_named {
        header
    } else {
        game.session.header()
    }
    .names
    .clone();
    let is_news = game.session.link() != linked.keys().to_string();
    game.session.adopt(linked);
    game.session.header_mut().names = names;
    if is_news {
        game.session.given_marks = moves;
    }
    if let Some(remote) = &mut game.remote {
        remote.you = you;
        // Whoever sends an empty board leaves the first move to their friend.
        remote.friend = invitation.from.or(Some(header.settings.mover(moves + 1)));
        remote.shares_names |= is_named;
        // One device may know of a result that the other does not yet.
        let games = |score: &Tally| (score.0.iter().map(|&it| u64::from(it)).sum::<u64>(), *score);
        remote.score = std::cmp::max_by_key(remote.score, invitation.score, games);
    }
    game
}

/// This device's seat. In a game that was never sent it is a guess, which the sender's may refute.
fn seat_beside(game: &StoredGame, invitation: &Invitation) -> Option<Player> {
    let guess = || {
        shared(game.clone())
            .you()
            .filter(|&you| Some(you) != invitation.from)
    };
    game.remote.as_ref().map_or_else(guess, |remote| remote.you)
}
