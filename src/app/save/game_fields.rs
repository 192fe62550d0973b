//! The keys of a save's `game` line.

use super::format::{Read, Unreadable, number, read_starter, require};
use super::origin::{Import, Origin};
use super::remote::{Remote, SavedRoom};
use super::saved_game::{Point, SavedGame};
use crate::app::session::Session;
use crate::i18n::Name;
use crate::notation::{Fields, Link, read_moves, take_player, write_moves};
use crate::rules::{Player, Seats, Settings};

const UNDONE_DRAW: &str = "draw";

pub fn write_game(game: &SavedGame) -> Fields {
    let mut fields = write_session(&game.session);
    fields.put("id", &game.id);
    fields.put("stamp", &game.revision);
    fields.put_some("recalled", Some(game.recalled).filter(|&at| at > 0));
    fields.put("starter", &game.starter);
    fields.put_some("borrowed", game.has_borrowed_settings.then_some(1));
    fields.put_some("replaced", game.replaced);
    fields.put_some("practises", game.origin.practised());
    if let Some(link) = game.origin.last_link() {
        fields.put("link", &link.to_string().replace('&', ";"));
        fields.put("from-link", &u32::from(game.origin.link().is_some()));
        fields.put_some(
            "reply",
            matches!(game.origin, Origin::Reply(_)).then_some(1),
        );
    }
    if let Some(remote) = &game.remote {
        fields.put("remote", &1);
        fields.put_some("you", remote.you);
        fields.put_some("friend", remote.friend);
        if let Some(room) = &remote.live {
            fields.put("live", &room.secret);
            fields.put("room", &room.state.replace('&', ";"));
        }
    }
    if let Some(point) = game.point {
        fields.put_some("point", point.resets);
        for player in game.session.settings().seated() {
            fields.put(&format!("point-{player}"), &point.seats.of(player));
        }
    }
    write_listing(game, &mut fields);
    fields
}

pub fn read_game(fields: &mut Fields) -> Read<SavedGame> {
    let session = read_session(fields)?;
    let settings = session.settings();
    let starter = read_starter(fields, settings)?;
    let mut game = SavedGame {
        id: number(fields, "id")?,
        revision: number(fields, "stamp")?,
        recalled: fields.small_number("recalled")?.unwrap_or_default(),
        replaced: fields.small_number("replaced")?,
        ..SavedGame::new(session, starter, read_origin(fields)?)
    };
    game.has_borrowed_settings |= flag(fields, "borrowed")?;
    if flag(fields, "remote")? {
        game.remote = Some(read_remote(fields, settings)?);
    }
    if let Some(seat) = fields.parsed("point-a")? {
        let mut seats = Seats::default();
        seats.set(Player::A, seat);
        for player in settings.seated().skip(1) {
            let seat = fields.parsed(&format!("point-{player}"))?;
            seats.set(player, seat.ok_or(Unreadable::Damaged)?);
        }
        let resets = fields.small_number("point")?;
        game.point = Some(Point { seats, resets });
    }
    read_listing(&mut game, fields)?;
    Ok(game)
}

/// What My games needs besides the game.
fn write_listing(game: &SavedGame, fields: &mut Fields) {
    fields.put_some("date", game.date);
    // So that games can be put in order without a replay.
    fields.put_some("over", (!game.is_under_way()).then_some(1));
    for (player, name) in Player::all().zip(&game.names) {
        fields.put_some(&format!("name-{player}"), name.as_ref().map(Name::escaped));
    }
    fields.put_some("named", game.has_own_names.then_some(1));
    fields.put_some("record", (game.import == Some(Import::Record)).then_some(1));
    fields.put_some("list", (game.import == Some(Import::MoveList)).then_some(1));
    fields.put_some("deleted", game.is_deleted.then_some(1));
}

fn read_listing(game: &mut SavedGame, fields: &mut Fields) -> Read<()> {
    game.date = fields.small_number("date")?;
    flag(fields, "over")?;
    for (player, name) in Player::all().zip(&mut game.names) {
        *name = fields
            .take(&format!("name-{player}"))
            .and_then(|text| Name::from_escaped(&text));
    }
    game.has_own_names = flag(fields, "named")?;
    let record = flag(fields, "record")?.then_some(Import::Record);
    game.import = flag(fields, "list")?.then_some(Import::MoveList).or(record);
    game.is_deleted = flag(fields, "deleted")?;
    Ok(())
}

fn read_remote(fields: &mut Fields, settings: Settings) -> Read<Remote> {
    let state = fields.take("room").unwrap_or_default().replace(';', "&");
    Ok(Remote {
        you: take_player(fields, "you", settings)?,
        friend: take_player(fields, "friend", settings)?,
        live: fields
            .parsed("live")?
            .map(|secret| SavedRoom { secret, state }),
    })
}

fn read_origin(fields: &mut Fields) -> Read<Origin> {
    let (mut last_link, mut began_there) = (None, false);
    if let Some(link) = fields.take("link") {
        last_link = Some(Session::open(&link.replace(';', "&").parse()?)?.link());
        began_there = number(fields, "from-link")? != 0;
    }
    Ok(match (fields.small_number("practises")?, last_link) {
        (Some(of), last_link) => Origin::Practice { of, last_link },
        (None, Some(link)) if began_there && flag(fields, "reply")? => Origin::Reply(link),
        (None, Some(link)) if began_there => Origin::Link(link),
        (None, last_link) => Origin::EmptyBoard { last_link },
    })
}

fn write_session(session: &Session) -> Fields {
    let mut fields = session.link().fields();
    fields.put("spent", &session.game().undos_spent());
    fields.put("opening", &session.given_marks);
    fields.put_some("paused", session.is_paused().then_some(1));
    if !session.undone.is_empty() {
        let write = |cells: &Vec<_>| {
            if cells.is_empty() {
                UNDONE_DRAW.into()
            } else {
                write_moves(cells)
            }
        };
        let undone: Vec<_> = session.undone.iter().map(write).collect();
        fields.put("undone", &undone.join(","));
    }
    fields
}

fn read_session(fields: &mut Fields) -> Read<Session> {
    let mut session = Session::open(&Link::take_from(fields)?)?;
    session.spend_undos(number(fields, "spent")? as usize);
    session.given_marks = number(fields, "opening")? as usize;
    require(session.set_paused(flag(fields, "paused")?))?;
    let undone = fields.take("undone").unwrap_or_default();
    for step in undone.split_terminator(',') {
        let moves = read_moves(if step == UNDONE_DRAW { "" } else { step });
        session.undone.push(moves.collect::<Result<_, _>>()?);
    }
    let mut redone = session.clone();
    require(session.undone.iter().all(|_| redone.redo().is_some()))?;
    Ok(session)
}

fn flag(fields: &mut Fields, key: &str) -> Read<bool> {
    Ok(fields.small_number(key)?.is_some_and(|flag| flag != 0))
}
