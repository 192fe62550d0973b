use sha2::{Digest, Sha256};

use super::origin::{Import, Origin};
use super::preferences::Preferences;
use super::remote::{Remote, SavedRoom};
use super::score::{Score, SetUp};
use crate::app::session::Session;
use crate::game::fresh_seed;
use crate::i18n::Names;
use crate::notation::Link;
use crate::rules::{Cell, Player, Seats, Status, Variant};

/// Who starts each game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Starter {
    /// The same player every time.
    Always(Player),
    /// The player after the one who started the last game.
    EachInTurn,
}

/// The score that a game's result went into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    /// The seats at the end of the game. They may have changed since.
    pub seats: Seats,
    /// How often that score had been reset. After one more reset, this point is gone.
    /// `None` while an Undo has taken it back.
    pub resets: Option<u32>,
}

/// One game on the page, with all that is saved about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    /// The same in every tab that shows this game, and on every device that plays it.
    pub id: u32,
    /// Rises with each change to any game, so it orders both games and copies of one game.
    pub revision: u32,
    /// The newest revision at the time that a tab last put it back into the save, or else 0.
    pub recalled: u32,
    pub session: Session,
    pub starter: Starter,
    pub origin: Origin,
    /// Whether its seats, starter, hints and undo limit say nothing of the player's preferences: they
    /// came from a link or a practice, or from before the player had those.
    pub has_borrowed_settings: bool,
    /// The unfinished game that this one replaced.
    pub replaced: Option<u32>,
    pub point: Option<Point>,
    /// `None` while all its players are at this device.
    pub remote: Option<Remote>,
    /// When it last moved on, in seconds since 1970. Older saves have none.
    pub date: Option<u32>,
    /// What its players were called.
    pub names: Names,
    /// Whether those stand in place of the names at this device, as a record's do.
    pub has_own_names: bool,
    pub import: Option<Import>,
    /// It stays in the save for a while, or another tab would put it back.
    pub is_deleted: bool,
}

impl SavedGame {
    pub fn new(session: Session, starter: Starter, origin: Origin) -> Self {
        Self {
            id: fresh_seed(),
            revision: 0,
            recalled: 0,
            session,
            starter,
            has_borrowed_settings: !matches!(origin, Origin::EmptyBoard { .. }),
            origin,
            replaced: None,
            point: None,
            remote: None,
            date: None,
            names: Names::default(),
            has_own_names: false,
            import: None,
            is_deleted: false,
        }
    }

    /// Makes it another game than the one that it was copied from.
    pub fn renumber(&mut self) {
        self.id = fresh_seed();
    }

    pub fn preferences(&self) -> Preferences {
        Preferences::of(&self.session, self.starter)
    }

    /// The game that follows this one, on an empty board.
    pub fn next(&self, variant: Variant, preferences: Preferences) -> Self {
        let was_played = self.is_under_way()
            || self.session.status().is_over()
            || self.origin.practised().is_some();
        let next_in_turn = self.session.settings().mover(usize::from(was_played));
        let session = preferences.session(variant, next_in_turn);
        let starter = preferences.fitted(session.settings().players()).starter;
        let fits = |link: &Link| link.settings.variant() == variant;
        let last_link = self.origin.last_link().cloned().filter(fits);
        Self::new(session, starter, Origin::EmptyBoard { last_link })
    }

    /// Whether `other` is this game, or one that a button goes back to from it.
    pub fn leads_to(&self, other: &Self) -> bool {
        [Some(self.id), self.replaced, self.origin.practised()].contains(&Some(other.id))
    }

    /// Whether this is an unfinished game that someone would miss.
    pub fn is_under_way(&self) -> bool {
        let awaits_more = self.room().is_some() || !self.session.status().is_over();
        let is_unfinished = self.is_in_mid_play() || self.session.can_redo();
        !self.is_deleted && (is_unfinished || self.remote.is_some() && awaits_more)
    }

    /// Whether it belongs in My games.
    pub fn is_listed(&self) -> bool {
        self.is_under_way() || !self.is_deleted && self.session.status().is_over()
    }

    /// Other programs' records often stop before the end.
    pub fn can_be_reviewed(&self) -> bool {
        let session = &self.session;
        let is_open_to_study =
            self.import.is_some() && self.remote.is_none() && !session.hides_hints;
        session.status().is_over() || is_open_to_study && session.turn() > 0
    }

    /// How far it has come.
    pub fn progress(&self) -> (&[Cell], Status) {
        (self.session.moves(), self.session.status())
    }

    /// The same moves as a game of their own, at this device. Its id follows from this game's, the
    /// moves and the `round`, so whoever makes it again makes the same game.
    pub fn offshoot(&self, round: u32) -> Self {
        let digest = Sha256::digest(format!(
            "{} {round} {}",
            self.id,
            self.session.game().moves()
        ));
        Self {
            id: u32::from_le_bytes([digest[0], digest[1], digest[2], digest[3]]),
            remote: None,
            has_own_names: self.has_own_names || self.remote.is_some(),
            ..self.clone()
        }
    }

    /// Whether nothing has happened in it, and no friend knows of it.
    pub fn is_blank(&self) -> bool {
        self.session.is_blank() && self.remote.is_none()
    }

    /// The one seat that this device plays, if the others are elsewhere.
    pub fn you(&self) -> Option<Player> {
        self.remote.as_ref()?.you
    }

    /// The same, or until that is settled the next one that it may move for.
    pub fn own_seat(&self) -> Option<Player> {
        let (remote, mut movers) = (self.remote.as_ref()?, self.session.next_movers());
        movers.find(|&player| remote.may_move_for(player))
    }

    /// Whose stored name this player has. Someone alone at a device is Player A there, and keeps
    /// that name in any seat.
    pub fn named_as(&self, player: Player) -> Player {
        match self.own_seat() {
            Some(own) if player == own => Player::A,
            Some(own) if player == Player::A => own,
            _ => player,
        }
    }

    pub fn room(&self) -> Option<&SavedRoom> {
        self.remote.as_ref()?.live.as_ref()
    }

    /// Whether the next move is to be made on another device.
    pub fn awaits_friend(&self) -> bool {
        let is_theirs = |remote: &Remote| !remote.may_move_for(self.session.mover());
        self.remote.as_ref().is_some_and(is_theirs) && !self.session.status().is_over()
    }

    /// By link, only one's own last move can be taken back.
    pub fn can_undo(&self) -> bool {
        let is_own = self.session.has_a_person_moved() && !self.session.has_ended_early();
        self.session.can_undo() && (self.remote.is_none() || is_own && self.moved_last())
    }

    /// Whether the newest mark is of this device's seat.
    pub fn moved_last(&self) -> bool {
        let turn = self.session.turn().checked_sub(1);
        turn.is_some_and(|turn| self.you() == Some(self.session.settings().mover(turn)))
    }

    /// Whether it is unfinished, with marks on the board that a person or a link put there.
    pub fn is_in_mid_play(&self) -> bool {
        let session = &self.session;
        let has_linked_marks = self.origin.link().is_some() && session.turn() > 0;
        (session.has_a_person_moved() || has_linked_marks) && !session.status().is_over()
    }

    /// How many moves `linked` adds, if it is this unfinished game, played here and then gone on
    /// with elsewhere.
    pub fn moves_added_by(&self, linked: &Session) -> Option<usize> {
        // What Undo took back was played here too, and must not be lost.
        let mut own = self.session.clone();
        while own.redo().is_some() {}
        let added = linked.position().moves_since(own.position())?.len();
        let is_same_game = match self.origin {
            _ if self.room().is_some() => false,
            Origin::Reply(_) => true,
            Origin::Link(_) => own.has_a_person_moved(),
            Origin::EmptyBoard { .. } => {
                let terms = |session| Preferences::of(session, self.starter);
                own.has_a_person_moved() && terms(&own) == terms(linked)
            }
            Origin::Practice { .. } => false,
        };
        let has_gone_on = !own.status().is_over() && (added > 0 || linked.status().is_over());
        (is_same_game && has_gone_on && own.seats() == linked.seats()).then_some(added)
    }

    /// What this game adds to which score, unless that score has been reset since.
    pub fn result_in(&self, score: &Score) -> Option<(SetUp, Status)> {
        let (point, status) = (self.point?, self.session.status());
        let set_up = SetUp::new(self.session.settings(), point.seats);
        let is_current = point.resets == Some(score.tally(set_up).resets);
        (status.is_over() && is_current).then_some((set_up, status))
    }

    /// Notes the point of a game that has just ended. One that Undo took back returns to the score
    /// that it came from; one that a reset cleared stays cleared. A live game has a score of its own.
    pub fn claim_point(&mut self, score: &Score) {
        if self.session.status().is_over()
            && self.origin.practised().is_none()
            && self.room().is_none()
            && !self.arrived_finished()
        {
            let point = self.point.get_or_insert(Point {
                seats: self.session.seats(),
                resets: None,
            });
            let set_up = SetUp::new(self.session.settings(), point.seats);
            point.resets.get_or_insert(score.tally(set_up).resets);
        }
    }

    pub fn set_up(&self) -> SetUp {
        SetUp::new(self.session.settings(), self.session.seats())
    }

    /// Whether the last link has another position than this.
    pub fn is_away_from_link(&self) -> bool {
        let link = self.origin.last_link();
        link.is_some_and(|link| link.moves != self.session.game().moves())
    }

    /// Whether it is over, and scores nothing as it came so from a link that continues no game here.
    pub fn is_unscored(&self) -> bool {
        self.session.status().is_over() && self.arrived_finished()
    }

    fn arrived_finished(&self) -> bool {
        let is_over = |link| Session::open(link).is_ok_and(|session| session.status().is_over());
        matches!(&self.origin, Origin::Link(link) if is_over(link))
    }
}
