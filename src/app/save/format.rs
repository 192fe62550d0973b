//! A save as text, described in `docs/formats.md`. Every game in it is checked by replay.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::contents::{Save, Stored};
use super::game_fields::read_game;
use super::preferences::Preferences;
use super::saved_game::{SavedGame, Starter};
use super::score::{SetUp, Tally};
use crate::app::session::Session;
use crate::error::Error;
use crate::notation::{Fields, Link};
use crate::rules::{Player, Seat, Settings};

const VERSION: u32 = 7;
/// The first to keep the player's preferences apart from a game's settings.
const PREFERENCES_SINCE: u32 = 4;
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

pub(super) type Read<T> = Result<T, Unreadable>;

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
            writeln!(f, "game {}", game.fields)?;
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

/// A save of just this game.
pub(super) fn write_alone(Stored { fields, .. }: &Stored) -> String {
    format!("version {VERSION}\ngame {fields}\nend dropped=0\n")
}

/// The fields of such a game, unchecked. `None` if it is of a newer version, or no save at all.
pub(super) fn fields_alone(text: &str) -> Option<&str> {
    let mut lines = text.lines();
    let version: u32 = lines.next()?.strip_prefix("version ")?.parse().ok()?;
    lines
        .next()?
        .strip_prefix("game ")
        .filter(|_| version <= VERSION)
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

pub(super) fn read_starter(fields: &mut Fields, settings: Settings) -> Read<Starter> {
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

pub(super) fn require(is_sound: bool) -> Read<()> {
    is_sound.then_some(()).ok_or(Unreadable::Damaged)
}
