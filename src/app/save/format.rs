//! A save as text, described in `docs/formats.md`. Every game in it is checked by replay.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::contents::Save;
use super::preferences::Preferences;
use super::remote::{Remote, SavedRoom};
use super::saved_game::{Origin, Point, SavedGame, Starter};
use super::score::{SetUp, Tally};
use crate::app::session::Session;
use crate::error::Error;
use crate::notation::{Fields, Link, read_moves, take_player, write_moves};
use crate::rules::{Player, Seat, Seats, Settings};

const VERSION: u32 = 6;
/// The first to keep the player's preferences apart from a game's settings.
const PREFERENCES_SINCE: u32 = 4;
const UNDONE_DRAW: &str = "draw";
const EACH_IN_TURN: &str = "each";

/// Why a save, or a message of a live game, cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

impl From<Error> for Unreadable {
    fn from(_: Error) -> Self {
        Self::Damaged
    }
}

type Read<T> = Result<T, Unreadable>;

impl Display for Save {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "version {VERSION}")?;
        writeln!(f, "computer level={}", Seat::Computer(self.level))?;
        writeln!(
            f,
            "coach values={}",
            if self.shows_values { "on" } else { "off" }
        )?;
        writeln!(f, "own {}", write_preferences(self.preferences))?;
        for (set_up, tally) in &self.score.0 {
            writeln!(f, "score {}", write_tally(set_up, tally))?;
        }
        for game in &self.games {
            writeln!(f, "game {}", write_game(game))?;
        }
        writeln!(f, "end dropped={}", self.dropped)
    }
}

impl FromStr for Save {
    type Err = Unreadable;

    fn from_str(text: &str) -> Read<Self> {
        let mut lines = text.lines().map(|line| line.split_once(' '));
        let Some(Some(("version", version))) = lines.next() else {
            return Err(Unreadable::Damaged);
        };
        let version = match version.parse::<u32>() {
            // Each version has only added to the one before.
            Ok(version @ 1..=VERSION) => version,
            Ok(version) if version > VERSION => return Err(Unreadable::Newer),
            _ => return Err(Unreadable::Damaged),
        };
        let (mut save, mut has_ended) = (Self::default(), false);
        for line in lines {
            let (kind, fields) = line.filter(|_| !has_ended).ok_or(Unreadable::Damaged)?;
            let mut fields: Fields = fields.parse()?;
            match kind {
                "computer" => save.level = fields.parsed("level")?.ok_or(Unreadable::Damaged)?,
                "coach" => {
                    save.shows_values = fields.switch("values")?.ok_or(Unreadable::Damaged)?
                }
                "own" => save.preferences = read_preferences(&mut fields)?,
                "score" => {
                    let (set_up, tally) = read_tally(&mut fields)?;
                    save.score.set(set_up, tally);
                }
                "game" => {
                    let game = read_game(&mut fields)?;
                    require(save.find(game.id).is_none())?;
                    save.insert(game);
                }
                "end" => (save.dropped, has_ended) = (number(&mut fields, "dropped")?, true),
                _ => return Err(Unreadable::Damaged),
            }
            fields.finish()?;
        }
        require(has_ended && text.ends_with('\n'))?;
        if version < PREFERENCES_SINCE {
            let own = save.newest_first().find(|game| !game.has_borrowed_settings);
            save.preferences = own.map(SavedGame::preferences).unwrap_or_default();
        }
        Ok(save)
    }
}

/// As the link to an empty classic board, less the board.
fn write_preferences(preferences: Preferences) -> Fields {
    let classic = Settings::default();
    let settings = classic.with_players(preferences.players).unwrap_or(classic);
    let session = preferences.session(settings.variant(), Player::A);
    let mut fields = session.link().fields();
    for key in ["board", "first"] {
        fields.take(key);
    }
    fields.put("starter", &preferences.starter);
    fields
}

fn read_preferences(fields: &mut Fields) -> Read<Preferences> {
    let session = Session::open(&Link::take_from(fields)?)?;
    let starter = read_starter(fields, session.settings())?;
    Ok(Preferences::of(&session, starter))
}

fn read_starter(fields: &mut Fields, settings: Settings) -> Read<Starter> {
    let starter = fields.parsed("starter")?.ok_or(Unreadable::Damaged)?;
    if let Starter::Always(player) = starter {
        settings.with_first(player)?;
    }
    Ok(starter)
}

fn write_tally(&SetUp { variant, seats }: &SetUp, tally: &Tally) -> Fields {
    let settings = variant.settings();
    let link = Link {
        settings,
        seats,
        ..Link::default()
    };
    let mut fields = link.fields();
    for player in settings.seated() {
        fields.put(&format!("wins-{player}"), &tally.wins[player.index()]);
    }
    fields.put("draws", &tally.draws);
    fields.put("resets", &tally.resets);
    fields
}

fn read_tally(fields: &mut Fields) -> Read<(SetUp, Tally)> {
    let link = Link::take_from(fields)?;
    let mut tally = Tally {
        draws: number(fields, "draws")?,
        resets: number(fields, "resets")?,
        ..Tally::default()
    };
    for player in link.settings.seated() {
        tally.wins[player.index()] = number(fields, &format!("wins-{player}"))?;
    }
    Ok((SetUp::new(link.settings, link.seats), tally))
}

fn write_game(game: &SavedGame) -> Fields {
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
    fields
}

fn read_game(fields: &mut Fields) -> Read<SavedGame> {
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
    Ok(game)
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

impl Display for Starter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Always(player) => player.fmt(f),
            Self::EachInTurn => f.write_str(EACH_IN_TURN),
        }
    }
}

impl FromStr for Starter {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text {
            EACH_IN_TURN => Ok(Self::EachInTurn),
            player => player.parse().map(Self::Always),
        }
    }
}

pub fn number(fields: &mut Fields, key: &str) -> Read<u32> {
    fields.small_number(key)?.ok_or(Unreadable::Damaged)
}

fn flag(fields: &mut Fields, key: &str) -> Read<bool> {
    Ok(fields.small_number(key)?.is_some_and(|flag| flag != 0))
}

fn require(is_sound: bool) -> Read<()> {
    is_sound.then_some(()).ok_or(Unreadable::Damaged)
}
