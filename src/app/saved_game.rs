use super::score::{Score, SetUp};
use super::session::Session;
use crate::game::fresh_seed;
use crate::notation::Link;
use crate::rules::{Player, Seats, Settings, Status};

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
pub(super) struct Point {
    /// The seats at the end of the game. They may have changed since.
    pub seats: Seats,
    /// How often that score had been reset. After one more reset, this point is gone.
    /// `None` while an Undo has taken it back.
    pub resets: Option<u32>,
}

/// One game on the page, with all that is saved about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct SavedGame {
    /// The same in every tab that shows this game.
    pub id: u32,
    /// Rises with each change to any record, so it orders both games and copies of one game.
    pub stamp: u32,
    pub session: Session,
    pub starter: Starter,
    /// The last link opened. It outlasts a Restart.
    pub link: Option<Link>,
    /// Whether this very game began at that link.
    pub is_from_link: bool,
    /// The unfinished game that this one replaced.
    pub replaced: Option<u32>,
    pub point: Option<Point>,
    /// The finished game of which this one tries a part again. Such practice never scores.
    pub practises: Option<u32>,
}

impl SavedGame {
    pub fn new(session: Session, starter: Starter) -> Self {
        Self {
            id: fresh_seed(),
            stamp: 0,
            session,
            starter,
            link: None,
            is_from_link: false,
            replaced: None,
            point: None,
            practises: None,
        }
    }

    /// The game that follows this one, on an empty board.
    pub fn next(&self, settings: Settings, seats: Seats) -> Self {
        let was_played =
            self.is_under_way() || self.session.status().is_over() || self.practises.is_some();
        let first = match self.starter {
            Starter::Always(player) => player,
            Starter::EachInTurn => self.session.settings().mover(usize::from(was_played)),
        };
        let (settings, starter) = match (settings.with_first(first), self.starter) {
            (Ok(settings), starter) => (settings, starter),
            (Err(_), Starter::Always(_)) => (settings, Starter::Always(settings.first())),
            (Err(_), Starter::EachInTurn) => (settings, Starter::EachInTurn),
        };
        let fits = |link: &Link| link.settings.variant() == settings.variant();
        let mut session = Session::empty(settings, seats);
        session.hides_hints = self.session.hides_hints;
        Self {
            link: self.link.clone().filter(fits),
            ..Self::new(session, starter)
        }
    }

    /// Whether this is an unfinished game that someone would miss.
    pub fn is_under_way(&self) -> bool {
        self.is_in_mid_play() || !self.session.undone.is_empty()
    }

    /// Whether it is unfinished, with marks on the board that a person or a link put there.
    pub fn is_in_mid_play(&self) -> bool {
        let session = &self.session;
        let has_linked_marks = self.is_from_link && session.turn() > 0;
        (session.has_a_person_moved() || has_linked_marks) && !session.status().is_over()
    }

    /// Whether `link` is the answer to a move made here, in a game that is played by links.
    pub fn is_continued_by(&self, link: &Link) -> bool {
        let own = self.session.link();
        let added = link.moves.strip_prefix(&own.moves);
        self.is_from_link
            && self.session.has_a_person_moved()
            && (own.settings, own.seats) == (link.settings, link.seats)
            && added.is_some_and(|moves| moves.starts_with(char::is_alphabetic))
            && !self.session.status().is_over()
    }

    /// What this game adds to which score, unless that score has been reset since.
    pub fn result_in(&self, score: &Score) -> Option<(SetUp, Status)> {
        let (point, status) = (self.point?, self.session.status());
        let set_up = SetUp::new(self.session.settings(), point.seats);
        let is_current = point.resets == Some(score.tally(set_up).resets);
        (status.is_over() && is_current).then_some((set_up, status))
    }

    /// Notes the point of a game that has just ended. One that Undo took back returns to the score
    /// that it came from; one that a reset cleared stays cleared.
    pub fn claim_point(&mut self, score: &Score) {
        if self.session.status().is_over() && self.practises.is_none() && !self.arrived_finished() {
            let point = self.point.get_or_insert(Point {
                seats: self.session.seats,
                resets: None,
            });
            let set_up = SetUp::new(self.session.settings(), point.seats);
            point.resets.get_or_insert(score.tally(set_up).resets);
        }
    }

    pub fn set_up(&self) -> SetUp {
        SetUp::new(self.session.settings(), self.session.seats)
    }

    /// The link that this very game began at.
    pub fn origin(&self) -> Option<&Link> {
        self.link.as_ref().filter(|_| self.is_from_link)
    }

    pub fn arrived_finished(&self) -> bool {
        self.origin()
            .is_some_and(|link| Session::open(link).is_ok_and(|session| session.status().is_over()))
    }
}
