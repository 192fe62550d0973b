//! What a device says, as text: see `docs/formats.md`. It saves the same text as its own state.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::Device;
use super::proposal::{Proposal, Wish};
use super::series::{Series, Sitter};
use crate::app::Session;
use crate::app::save::{Unreadable, number};
use crate::i18n::Name;
use crate::notation::{Fields, Link, take_player};
use crate::rules::{Player, Seats};

/// It must rise with anything that an older build would refuse, such as a new rule set.
const VERSION: u32 = 1;

pub struct Note {
    pub sender: Device,
    pub kind: Kind,
    /// A watcher sends none.
    pub series: Option<Series>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// The sender has just connected, and asks the players to speak.
    Hello,
    Here,
    /// The broker says this for the sender, when their connection ends.
    Gone,
}

const KINDS: [(Kind, &str); 3] = [
    (Kind::Hello, "hello"),
    (Kind::Here, "here"),
    (Kind::Gone, "gone"),
];

type Read<T> = Result<T, Unreadable>;

impl Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = Fields::default();
        fields.put("version", &VERSION);
        fields.put("device", &self.sender);
        let kind = KINDS.iter().find(|(kind, _)| *kind == self.kind);
        fields.put_some("is", kind.map(|(_, word)| word));
        match &self.series {
            Some(series) => write!(f, "{fields}&{}", write_series(series)),
            None => fields.fmt(f),
        }
    }
}

impl FromStr for Note {
    type Err = Unreadable;

    fn from_str(text: &str) -> Read<Self> {
        // A newer version may have changed all that follows.
        let (version, rest) = text.split_once('&').unwrap_or((text, ""));
        if number(&mut version.parse()?, "version")? > VERSION {
            return Err(Unreadable::Newer);
        }
        let mut fields: Fields = rest.parse()?;
        let word = fields.take("is");
        let kind = KINDS
            .iter()
            .find(|(_, other)| word.as_deref() == Some(other));
        let round = fields.small_number("round")?;
        let note = Self {
            sender: number(&mut fields, "device")?,
            kind: kind.ok_or(Unreadable::Damaged)?.0,
            series: round
                .map(|round| read_series(round, &mut fields))
                .transpose()?,
        };
        fields.finish()?;
        Ok(note)
    }
}

fn write_series(series: &Series) -> Fields {
    let mut fields = series.session.link().fields();
    fields.put("spent", &series.session.game().undos_spent());
    fields.put("round", &series.round);
    fields.put("kept", &series.kept);
    fields.put_some("actor", series.actor);
    fields.put("draws", &series.earlier.draws);
    for player in series.session.settings().seated() {
        fields.put(
            &format!("wins-{player}"),
            &series.earlier.wins[player.index()],
        );
        if let Some(Sitter {
            device,
            edits,
            name,
        }) = series.sitter(player)
        {
            fields.put(&format!("seat-{player}"), device);
            fields.put(&format!("edits-{player}"), edits);
            fields.put_some(&format!("name-{player}"), name.as_ref().map(Name::escaped));
        }
    }
    if let Some(request) = series.request {
        fields.put("request", &request.number);
        if let Wish::Undo(turn) = request.wish {
            fields.put("undo-to", &turn);
        }
        fields.put("by", &request.by);
        fields.put("agreed", &request.agreed);
        fields.put_some("refused", request.refused);
    }
    fields
}

/// The rules replay every move, and the last must be of a device whose turn it was.
fn read_series(round: u32, fields: &mut Fields) -> Read<Series> {
    let mut session = Session::open(&Link::take_from(fields)?)?;
    session.spend_undos(number(fields, "spent")? as usize);
    let mut series = Series {
        round,
        kept: number(fields, "kept")? as usize,
        actor: fields.small_number("actor")?,
        ..Series::new(session)
    };
    series.earlier.draws = number(fields, "draws")?;
    for player in series.session.settings().seated() {
        series.earlier.wins[player.index()] = number(fields, &format!("wins-{player}"))?;
        series.sitters[player.index()] = read_sitter(player, fields)?;
    }
    if let Some(count) = fields.small_number("request")? {
        series.request = Some(read_request(count, &series, fields)?);
    }
    let is_sound = series.session.seats() == Seats::default()
        && series
            .request
            .is_none_or(|request| series.allows(request.wish))
        && was_in_turn(&series);
    is_sound.then_some(series).ok_or(Unreadable::Damaged)
}

fn was_in_turn(series: &Series) -> bool {
    let (session, seat) = (
        &series.session,
        series.actor.and_then(|it| series.seat_of(it)),
    );
    match session.resigned() {
        Some(player) => seat == Some(player),
        None if session.has_ended_early() => seat.is_some(),
        None if session.turn() > series.kept => {
            seat == Some(session.settings().mover(session.turn() - 1))
        }
        None => session.turn() == series.kept,
    }
}

fn read_sitter(player: Player, fields: &mut Fields) -> Read<Option<Sitter>> {
    let Some(device) = fields.small_number(&format!("seat-{player}"))? else {
        return Ok(None);
    };
    let name = fields.take(&format!("name-{player}")).unwrap_or_default();
    Ok(Some(Sitter {
        device,
        edits: number(fields, &format!("edits-{player}"))?,
        name: Name::from_escaped(&name),
    }))
}

fn read_request(count: u32, series: &Series, fields: &mut Fields) -> Read<Proposal> {
    let settings = series.session.settings();
    Ok(Proposal {
        number: count,
        wish: fields.number("undo-to")?.map_or(Wish::NewGame, Wish::Undo),
        by: take_player(fields, "by", settings)?.ok_or(Unreadable::Damaged)?,
        agreed: number(fields, "agreed")?,
        refused: take_player(fields, "refused", settings)?,
    })
}
