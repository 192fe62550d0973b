//! What a device says, as text: see `docs/formats.md`. It saves the same text as its own state.

use std::fmt::{self, Display};
use std::str::FromStr;

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::Device;
use super::match_state::{MatchState, Participant};
use super::proposal::{Offer, Players, Proposal};
use crate::error::Error;
use crate::game::Session;
use crate::record::{Ending, Fields, GameRecord, Name};
use crate::rules::{Player, Seats};

/// It must rise with anything that an older build would refuse, such as a new rule set.
const VERSION: u32 = 2;

/// Why a packet cannot be read.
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

pub struct Packet {
    pub sender: Device,
    pub kind: Kind,
    /// The milliseconds that the sender has taken so far, if its clock runs.
    pub turn_ms: Option<u32>,
    /// A watcher sends it only when the players lack something.
    pub state: Option<MatchState>,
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

impl Display for Packet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = Fields::default();
        fields.put("version", &VERSION);
        fields.put("device", &self.sender);
        let kind = KINDS.iter().find(|(kind, _)| *kind == self.kind);
        fields.put_some("is", kind.map(|(_, word)| word));
        fields.put_some("took", self.turn_ms);
        match &self.state {
            Some(state) => write!(f, "{fields}&{}", write_state(state)),
            None => fields.fmt(f),
        }
    }
}

impl FromStr for Packet {
    type Err = Unreadable;

    fn from_str(text: &str) -> Read<Self> {
        // A newer version may have changed all that follows.
        let (version, rest) = text.split_once('&').unwrap_or((text, ""));
        if number::<u32>(&mut version.parse()?, "version")? > VERSION {
            return Err(Unreadable::Newer);
        }
        let mut fields: Fields = rest.parse()?;
        let word = fields.take("is");
        let kind = KINDS
            .iter()
            .find(|(_, other)| word.as_deref() == Some(other));
        let round = fields.number("round")?;
        let packet = Self {
            sender: number(&mut fields, "device")?,
            kind: kind.ok_or(Unreadable::Damaged)?.0,
            turn_ms: fields.number("took")?,
            state: round
                .map(|round| read_state(round, &mut fields))
                .transpose()?,
        };
        fields.finish()?;
        Ok(packet)
    }
}

fn number<T: TryFrom<u64>>(fields: &mut Fields, key: &str) -> Read<T> {
    fields.number(key)?.ok_or(Unreadable::Damaged)
}

fn write_state(state: &MatchState) -> Fields {
    let mut fields = state.session.record().keys_at(state.session.cursor());
    fields.put("game", &state.session.header().id);
    fields.put("spent", &state.session.undos_spent);
    let times = state.session.record().times().into_iter();
    let times = Vec::from_iter(times.map(|it| it.map(|ms| ms.to_string()).unwrap_or_default()));
    fields.put_some(
        "times",
        state.session.header().clock.map(|_| times.join("x")),
    );
    fields.put("round", &state.round);
    fields.put("kept", &state.kept);
    fields.put_some("actor", state.actor);
    fields.put("score", &state.earlier);
    for player in state.session.settings().seated() {
        if let Some(Participant {
            device,
            edits,
            name,
        }) = state.participant(player)
        {
            fields.put(&format!("seat-{player}"), device);
            fields.put(&format!("edits-{player}"), edits);
            fields.put_some(
                &format!("name-{player}"),
                name.is_some()
                    .then(|| utf8_percent_encode(Name::text(name), NON_ALPHANUMERIC)),
            );
        }
    }
    if let Some(request) = state.request {
        fields.put("request", &request.number);
        match request.offer {
            Offer::Undo(turn) => fields.put("undo-to", &turn),
            Offer::Draw => fields.put("offer", &"draw"),
            Offer::PlayOn => fields.put("play", &"on"),
            Offer::Seat(device) => fields.put("seat-for", &device),
            Offer::NewGame => {}
        }
        fields.put("by", &request.by);
        fields.put("agreed", &request.agreed.0);
        fields.put_unless("absent", request.absent.0, 0);
        fields.put_some("refused", request.refused);
    }
    fields
}

/// The rules replay every move, and the last must be of a device whose turn it was.
fn read_state(round: u32, fields: &mut Fields) -> Read<MatchState> {
    let mut record = GameRecord::take_from(fields)?;
    record
        .set_times((fields.take("times").unwrap_or_default().split('x')).map(|it| it.parse().ok()));
    let mut session = Session::new(record);
    session.header_mut().id = number(fields, "game")?;
    session.undos_spent = number(fields, "spent")?;
    let mut state = MatchState {
        round,
        kept: number(fields, "kept")?,
        earlier: fields.parsed("score")?.ok_or(Unreadable::Damaged)?,
        actor: fields.number("actor")?,
        ..MatchState::new(session)
    };
    for player in state.session.settings().seated() {
        state.participants[player.index()] = read_participant(player, fields)?;
    }
    if let Some(count) = fields.number("request")? {
        state.request = Some(read_request(count, &state, fields)?);
    }
    let is_sound = state.session.seats() == Seats::default()
        && state
            .request
            .is_none_or(|request| state.allows(request.offer))
        && was_in_turn(&state);
    is_sound.then_some(state).ok_or(Unreadable::Damaged)
}

fn was_in_turn(state: &MatchState) -> bool {
    let (session, seat) = (&state.session, state.actor.and_then(|it| state.seat_of(it)));
    match session.ending().map(Ending::loser) {
        Some(Some(player)) => seat == Some(player),
        Some(None) => seat.is_some(),
        _ if session.turn() <= state.kept => session.turn() == state.kept,
        _ => seat == session.last_actor(),
    }
}

fn read_participant(player: Player, fields: &mut Fields) -> Read<Option<Participant>> {
    let Some(device) = fields.number(&format!("seat-{player}"))? else {
        return Ok(None);
    };
    let name = fields.take(&format!("name-{player}")).unwrap_or_default();
    Ok(Some(Participant {
        device,
        edits: number(fields, &format!("edits-{player}"))?,
        name: Name::read(&percent_decode_str(&name).decode_utf8_lossy()).unwrap_or_default(),
    }))
}

fn read_request(count: u32, state: &MatchState, fields: &mut Fields) -> Read<Proposal> {
    let settings = state.session.settings();
    Ok(Proposal {
        number: count,
        offer: match (fields.number("undo-to")?, fields.number("seat-for")?) {
            (Some(turn), _) => Offer::Undo(turn),
            (_, Some(device)) => Offer::Seat(device),
            _ if fields.switch("play")? == Some(true) => Offer::PlayOn,
            _ if fields.take("offer").is_some() => Offer::Draw,
            _ => Offer::NewGame,
        },
        by: fields.player("by", settings)?.ok_or(Unreadable::Damaged)?,
        agreed: Players(number(fields, "agreed")?),
        absent: Players(fields.number("absent")?.unwrap_or(0)),
        refused: fields.player("refused", settings)?,
    })
}
