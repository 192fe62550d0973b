use std::cell::Cell;

use serde::{Deserialize, Serialize};

use super::score::{LineUp, ScoredResult};
use super::study::Sitting;
use crate::game::{Session, unix_ms};
use crate::record::{
    Comparison, Cursor, Ending, GameId, GameRecord, Secret, Tally, as_text, compare, hash,
    write_moves,
};
use crate::rules::{Look, Player, Position, Rules};

/// The time in milliseconds since 1970, and later at every call.
pub fn stamp() -> u64 {
    thread_local!(static LAST: Cell<u64> = const { Cell::new(0) });
    LAST.set(unix_ms().max(LAST.get() + 1));
    LAST.get()
}

/// How a game began.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    #[default]
    EmptyBoard,
    /// At a link's position.
    Link,
    /// It came finished, in a link.
    FinishedLink,
    /// It came in a record, with names of its own.
    File,
    /// Invite has offered it, and no friend has answered yet.
    Offer,
    /// It tries again the game with this id, from the review's step with this number.
    Practice(GameId, usize),
    /// It is a study, and is never played.
    Study,
}

/// This device's part in a game whose other players are elsewhere.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remote {
    /// By link, it is settled by the first move made here. A watcher has none.
    pub you: Option<Player>,
    /// The seat that the last link came from.
    pub friend: Option<Player>,
    /// The match's score before this game.
    #[serde(with = "as_text")]
    pub score: Tally,
    /// The moves of the game before, if that was played to its end.
    pub last: String,
    /// Whether the players have chosen their names for each other, as they do live.
    pub shares_names: bool,
    /// `None` in a game by link.
    pub room: Option<SavedRoom>,
}

/// What it takes to go back into a live match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedRoom {
    #[serde(with = "as_text")]
    pub secret: Secret,
    /// The id that the invitation names.
    pub first_game: GameId,
    /// This device's last packet. It is empty until a player has been heard.
    pub packet: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mail: Option<Mail>,
}

/// What has come by link for a live match, and waits until this device is in its room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mail {
    /// Another device's packet.
    Packet(String),
    /// The game itself may have got further than the room's, with a friend who has not joined it.
    Turn,
}

/// A game, with all that the page keeps about it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredGame {
    pub(crate) session: Session,
    /// The [`stamp`] of its last change, or 0 if it has never been stored.
    pub(crate) revision: u64,
    pub(crate) origin: Origin,
    /// Such a game may be unfinished, yet reviewed, and may be upside down.
    pub(crate) is_move_list: bool,
    /// The keys of the last link that was opened on this board. They outlast a Restart.
    pub(crate) last_link: Option<String>,
    /// `None` while all its players are at this device.
    pub(crate) remote: Option<Remote>,
    /// Its last result, which Undo may have taken back.
    pub(crate) result: Option<ScoredResult>,
    /// If it has parted from another copy: the id that they began with, and the turn.
    pub(crate) fork: Option<(GameId, usize)>,
    /// Whether the coach has helped in it, or a seat has changed hands after a move.
    #[serde(default)]
    pub(crate) is_aided: bool,
    /// The times that a study has been changed in, the earliest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) sittings: Vec<Sitting>,
}

impl StoredGame {
    pub(crate) fn new(id: GameId, mut record: GameRecord, origin: Origin) -> Self {
        record.header.id = id;
        let mut session = Session::new(record);
        session.keeps_main_line = matches!(origin, Origin::FinishedLink | Origin::File);
        Self {
            session,
            origin,
            ..Self::default()
        }
    }

    /// Makes this copy the newest, also if the clock has been set back.
    pub(crate) fn revise(&mut self) {
        self.revision = stamp().max(self.revision + 1);
    }

    pub(crate) fn id(&self) -> GameId {
        self.session.header().id
    }

    pub(crate) fn record(&self) -> &GameRecord {
        self.session.record()
    }

    /// Its look at one of its positions. A file's Black is Player A, unless the rules say who is.
    pub(crate) fn look(&self, position: &Position) -> Look {
        let is_by_file = self.origin == Origin::File && position.settings().rules() != Rules::Renju;
        match Look::at(position) {
            Look::Stones { is_open, .. } if is_by_file => Look::Stones {
                black: Player::A,
                is_open,
            },
            look => look,
        }
    }

    pub(crate) fn room(&self) -> Option<&SavedRoom> {
        self.remote.as_ref()?.room.as_ref()
    }

    pub(crate) fn room_mut(&mut self) -> Option<&mut SavedRoom> {
        self.remote.as_mut()?.room.as_mut()
    }

    /// Only a match's newest game leads into its room.
    pub(crate) fn take_room(&mut self) -> Option<SavedRoom> {
        self.remote.as_mut()?.room.take()
    }

    /// The id of the finished game that this one tries again.
    pub(crate) fn practised(&self) -> Option<GameId> {
        match self.origin {
            Origin::Practice(id, _) => Some(id),
            _ => None,
        }
    }

    /// Whether its players' names stand in place of those at this device.
    pub(crate) fn has_own_names(&self) -> bool {
        self.origin == Origin::File || self.remote.as_ref().is_some_and(|it| it.shares_names)
    }

    /// Other programs' records often stop before the end.
    pub(crate) fn can_be_reviewed(&self) -> bool {
        let is_record = self.session.keeps_main_line || self.is_move_list;
        let is_open = self.remote.is_none() && !self.session.header().hides_hints;
        (self.session.is_over() || is_record && is_open)
            && (self.record().tree().move_count() > 0 || self.record().ending.is_some())
    }

    /// Whether it belongs in My games. An empty board does not, nor a computer's opening move.
    pub(crate) fn is_listed(&self) -> bool {
        let (session, moves) = (&self.session, self.record().tree().move_count());
        match &self.remote {
            _ if self.origin == Origin::Offer => false,
            _ if self.is_study() => true,
            Some(_) => self.room().is_none_or(|it| !it.packet.is_empty()) || !session.is_blank(),
            None if matches!(self.origin, Origin::EmptyBoard | Origin::Practice(..)) => {
                moves > session.given_marks || session.can_redo() || session.is_over()
            }
            None => !session.is_blank(),
        }
    }

    /// Whether someone may want to go on with it. A live match goes on after each game.
    pub(crate) fn is_under_way(&self) -> bool {
        let is_over = match self.session.keeps_main_line {
            true => Cursor::at_end(self.record())
                .status(self.record())
                .is_over(),
            false => self.session.is_over(),
        };
        self.is_listed() && !self.is_study() && (!is_over || self.room().is_some())
    }

    /// Whether its result goes into the scores at this device.
    pub(crate) fn is_scored(&self) -> bool {
        self.remote.is_none() && matches!(self.origin, Origin::EmptyBoard | Origin::Link)
    }

    /// Brings its result into line with the board. Only an Undo and a new ending change it.
    pub(crate) fn settle_result(&mut self) {
        let (revision, is_over) = (self.revision, self.session.is_over());
        let ended = (is_over && self.is_scored()).then(|| self.result_now());
        match &mut self.result {
            Some(result) if !is_over || ended.is_some_and(|it| it.id == result.id) => {
                if result.is_taken_back == is_over {
                    (result.is_taken_back, result.revision) = (!is_over, revision);
                }
                if is_over {
                    self.session.header_mut().seats = result.line_up.seats;
                }
            }
            result => *result = ended.or(*result),
        }
    }

    /// The result that the finished game on the board makes.
    pub(super) fn result_now(&self) -> ScoredResult {
        let (position, status) = (self.session.position(), self.session.status());
        let mut moves = write_moves(position.moves());
        // The same moves can then end in more ways than one.
        if self.session.ending().and_then(Ending::loser).is_some() || !position.choices().is_empty()
        {
            moves += &status.to_string();
        }
        ScoredResult {
            id: hash(&format!("{} {moves}", self.first_id())),
            line_up: LineUp::of(self.session.header()),
            winner: status.winner(),
            date: self.session.header().date,
            revision: self.revision,
            is_taken_back: false,
            is_reset: false,
            is_unaided: self.origin == Origin::EmptyBoard
                && !self.is_aided
                && self.session.undos_spent == 0,
        }
    }

    /// Joins two copies. If they have diverged, one of them comes back as a game of its own.
    pub(crate) fn merge(self, other: Self) -> (Self, Option<Self>) {
        if self.is_study() {
            return self.merge_studies(other);
        }
        let comparison = compare(self.record(), other.record());
        let is_newer = self.revision >= other.revision;
        let stands = match comparison {
            Comparison::Same => is_newer,
            Comparison::Ahead => true,
            Comparison::Behind => false,
            // A friend's links must go on finding the copy that is being played.
            Comparison::Diverged if self.remote.is_some() || other.remote.is_some() => is_newer,
            // Every device must give the id to the same copy, however far each has got.
            Comparison::Diverged => {
                let order = |it: &Self| (it.record().moves(), it.session.link());
                order(&self) <= order(&other)
            }
        };
        let (mut kept, other) = if stands { (self, other) } else { (other, self) };
        if comparison == Comparison::Diverged {
            let fork = (!other.session.is_blank()).then(|| other.parted_from(kept.record()));
            return (kept, fork);
        }
        kept.session.graft(other.record());
        kept.is_aided |= other.is_aided;
        kept.revision = kept.revision.max(other.revision);
        (kept, None)
    }

    /// This copy as a game of its own. Its id follows from where it parted, so that to merge the
    /// same copies again, on any device, makes the same game.
    pub(crate) fn parted_from(mut self, kept: &GameRecord) -> Self {
        let moves = self.record().moves();
        let shared = (moves.iter().zip(kept.moves())).take_while(|(a, b)| *a == b);
        let turn = moves.len().min(shared.count() + 1);
        // A copy that parts no later than it did before must not come back to an earlier id.
        let (seed, latest) = match self.fork {
            Some((_, earlier)) if earlier >= turn => (self.id(), earlier),
            _ => (self.first_id(), turn),
        };
        self.fork = Some((self.first_id(), latest));
        self.session.header_mut().id = hash(&format!("{seed}/{}", write_moves(&moves[..turn])));
        self.remote = None;
        self
    }

    fn first_id(&self) -> GameId {
        self.fork.map_or(self.id(), |(id, _)| id)
    }
}
