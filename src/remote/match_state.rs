//! All that the devices must agree on: the seats, the game, the score and any open request.
//!
//! Each device changes its own copy and sends it whole. Copies merge in any order and any number of
//! times to the same result, which is why no device need be in charge.

use std::cmp::Ordering;

use super::Device;
use super::proposal::{Offer, Proposal};
use crate::game::Session;
use crate::record::{Name, Names, Tally};
use crate::rules::{Cell, Player};

#[derive(Clone, Debug)]
pub struct MatchState {
    /// Rises whenever a request comes true, which is the only way for marks to leave the board.
    pub round: u32,
    pub session: Session,
    /// How many of its moves stood when the round began.
    pub kept: usize,
    /// The device that has last moved or ended the game in this round.
    pub actor: Option<Device>,
    pub participants: [Option<Participant>; Player::COUNT],
    /// The score of the games before this one.
    pub earlier: Tally,
    /// It lapses with any change to the game or the seats.
    pub request: Option<Proposal>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Participant {
    pub device: Device,
    /// How often the name has been changed.
    pub edits: u32,
    pub name: Option<Name>,
}

impl MatchState {
    pub fn new(session: Session) -> Self {
        Self {
            round: 0,
            kept: session.turn(),
            session,
            actor: None,
            participants: Default::default(),
            earlier: Tally::default(),
            request: None,
        }
    }

    pub fn names(&self) -> Names {
        self.participants
            .each_ref()
            .map(|it| it.as_ref()?.name.clone())
    }

    pub fn participant(&self, player: Player) -> Option<&Participant> {
        self.participants[player.index()].as_ref()
    }

    pub fn seat_of(&self, device: Device) -> Option<Player> {
        Player::all().find(|&player| {
            self.participant(player)
                .is_some_and(|it| it.device == device)
        })
    }

    /// The free seats, in the order in which they are to move.
    pub fn free_seats(&self) -> impl Iterator<Item = Player> {
        let players = self.session.next_movers();
        players.filter(|&player| self.participant(player).is_none())
    }

    pub fn sit(&mut self, player: Player, device: Device, name: Option<Name>) {
        self.participants[player.index()] = Some(Participant {
            device,
            edits: 0,
            name,
        });
        self.request = None;
    }

    pub fn rename(&mut self, player: Player, name: Option<Name>) {
        if let Some(participant) = &mut self.participants[player.index()] {
            (participant.edits, participant.name) = (participant.edits.saturating_add(1), name);
        }
    }

    pub fn play(&mut self, player: Player, cell: Cell) {
        if player == self.session.mover() && self.session.play(cell).is_ok() {
            self.note_action(player);
        }
    }

    pub fn take_draw(&mut self, player: Player) {
        if self.session.take_draw() {
            self.note_action(player);
        }
    }

    pub fn resign(&mut self, player: Player) {
        if self.session.resign(player) {
            self.note_action(player);
        }
    }

    /// Back to just before this player's last move, if the game allows it.
    pub fn undo_for(&self, player: Player) -> Option<Offer> {
        let is_theirs = |&turn: &usize| self.session.settings().mover(turn) == player;
        let offer = Offer::Undo((0..self.session.turn()).rfind(is_theirs)?);
        self.allows(offer).then_some(offer)
    }

    pub fn allows(&self, offer: Offer) -> bool {
        match offer {
            Offer::Undo(turn) => {
                turn < self.session.turn()
                    && self.session.undos_left() != Some(0)
                    && self.session.ending().is_none()
            }
            Offer::NewGame => self.session.turn() > 0 || self.session.is_over(),
        }
    }

    pub fn open_request(&self) -> Option<Proposal> {
        self.request.filter(|request| request.refused.is_none())
    }

    /// To ask for what another has asked for is to agree.
    pub fn ask(&mut self, player: Player, offer: Offer) {
        if self.open_request().is_none_or(|open| open.offer != offer) && self.allows(offer) {
            self.request = Some(Proposal::new(offer, player, self.request));
        }
        self.answer(player, true);
    }

    pub fn answer(&mut self, player: Player, is_yes: bool) {
        match self.request.as_mut().filter(|it| it.refused.is_none()) {
            Some(request) if is_yes => request.agree(player),
            Some(request) => request.refused = Some(player),
            None => {}
        }
        self.grant_if_agreed();
    }

    pub fn merge(&mut self, mut other: Self) {
        match self.rank().cmp(&other.rank()) {
            Ordering::Less => std::mem::swap(self, &mut other),
            Ordering::Equal => {
                let both = self.request.into_iter().chain(other.request);
                self.request = both.reduce(Proposal::merge);
            }
            Ordering::Greater => {}
        }
        // A move made before a newcomer was heard must not cost them their seat.
        for player in Vec::from_iter(self.free_seats()) {
            if let Some(participant) = other
                .participant(player)
                .filter(|it| self.seat_of(it.device).is_none())
            {
                (self.participants[player.index()], self.request) =
                    (Some(participant.clone()), None);
            }
        }
        let age = |participant: &Participant| {
            (
                participant.edits,
                participant.name.as_ref().map(Name::to_string),
            )
        };
        for own in self.participants.iter_mut().flatten() {
            let mut theirs = other.participants.iter().flatten();
            if let Some(newer) = theirs.find(|it| it.device == own.device && age(it) > age(own)) {
                own.clone_from(newer);
            }
        }
        self.grant_if_agreed();
    }

    /// Whether two copies agree in all that is sent of them.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.rank() == other.rank()
            && (&self.participants, self.request) == (&other.participants, other.request)
    }

    /// Of two copies, the one that has got further stands. Whatever a device does raises its rank,
    /// and the rest settles ties alike everywhere.
    fn rank(&self) -> impl Ord + use<> {
        let session = &self.session;
        let progress = match session.ending().is_some() {
            // It outranks the moves that others can have made meanwhile, and no more.
            true => session.turn() + session.settings().players(),
            false if session.status().is_over() => usize::MAX,
            false => session.turn(),
        };
        let devices = self
            .participants
            .each_ref()
            .map(|it| it.as_ref().map(|it| it.device));
        let game = (session.header().id, session.link(), session.undos_spent);
        let rest = (devices, game, self.kept, self.actor, self.earlier);
        (self.round, progress, devices.iter().flatten().count(), rest)
    }

    fn note_action(&mut self, player: Player) {
        self.actor = self
            .participant(player)
            .map(|participant| participant.device);
        self.request = None;
    }

    fn grant_if_agreed(&mut self) {
        let is_agreed = |request: &Proposal| {
            Player::all()
                .all(|player| self.participant(player).is_none() || request.has_agreed(player))
        };
        let Some(Proposal { offer, .. }) = self.open_request().filter(is_agreed) else {
            return;
        };
        match offer {
            Offer::Undo(turn) => {
                self.session.shelve(turn);
                self.session.undos_spent = self.session.undos_spent.saturating_add(1);
            }
            Offer::NewGame => {
                let is_over = self.session.status().is_over();
                let first = self.session.settings().mover(is_over.into());
                let next = self.session.rematch(first);
                (self.earlier, self.session) = (self.earlier.with(self.session.status(), 1), next);
            }
        }
        self.round = self.round.saturating_add(1);
        (self.kept, self.actor, self.request) = (self.session.turn(), None, None);
    }
}
