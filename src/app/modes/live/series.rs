//! All that the devices must agree on: the seats, the game, the score and any open request.
//!
//! Each device changes its own copy and sends it whole. Copies merge in any order and any number of
//! times to the same result, which is why no device need be in charge.

use std::cmp::Ordering;

use super::Device;
use super::proposal::{Proposal, Wish};
use crate::app::Session;
use crate::i18n::{Name, Names};
use crate::rules::{Cell, Player, Status};

#[derive(Clone, Debug)]
pub struct Series {
    /// Rises whenever a request comes true, which is the only way for marks to leave the board.
    pub round: u32,
    pub session: Session,
    /// How many of its moves stood when the round began.
    pub kept: usize,
    /// The device that has last moved or ended the game in this round.
    pub actor: Option<Device>,
    pub sitters: [Option<Sitter>; Player::COUNT],
    /// Of the games before this one.
    pub earlier: Score,
    /// It lapses with any change to the game or the seats.
    pub request: Option<Proposal>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sitter {
    pub device: Device,
    /// How often the name has been changed.
    pub edits: u32,
    pub name: Option<Name>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score {
    pub wins: [u32; Player::COUNT],
    pub draws: u32,
}

impl Series {
    pub fn new(session: Session) -> Self {
        Self {
            round: 0,
            kept: session.turn(),
            session,
            actor: None,
            sitters: Default::default(),
            earlier: Score::default(),
            request: None,
        }
    }

    pub fn names(&self) -> Names {
        self.sitters.each_ref().map(|it| it.as_ref()?.name.clone())
    }

    pub fn sitter(&self, player: Player) -> Option<&Sitter> {
        self.sitters[player.index()].as_ref()
    }

    pub fn seat_of(&self, device: Device) -> Option<Player> {
        Player::all().find(|&player| self.sitter(player).is_some_and(|it| it.device == device))
    }

    /// In the order in which they are to move.
    pub fn free_seats(&self) -> impl Iterator<Item = Player> {
        let players = self.session.next_movers();
        players.filter(|&player| self.sitter(player).is_none())
    }

    /// With this game, if it is over.
    pub fn score(&self) -> Score {
        let mut score = self.earlier;
        let count = match self.session.status() {
            Status::Turn(_) => return score,
            Status::Winner(player) => &mut score.wins[player.index()],
            Status::Draw => &mut score.draws,
        };
        *count = count.saturating_add(1);
        score
    }

    pub fn sit(&mut self, player: Player, device: Device, name: Option<Name>) {
        self.sitters[player.index()] = Some(Sitter {
            device,
            edits: 0,
            name,
        });
        self.request = None;
    }

    pub fn rename(&mut self, player: Player, name: Option<Name>) {
        if let Some(sitter) = &mut self.sitters[player.index()] {
            (sitter.edits, sitter.name) = (sitter.edits.saturating_add(1), name);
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
    pub fn undo_for(&self, player: Player) -> Option<Wish> {
        let is_theirs = |&turn: &usize| self.session.settings().mover(turn) == player;
        let wish = Wish::Undo((0..self.session.turn()).rfind(is_theirs)?);
        self.allows(wish).then_some(wish)
    }

    pub fn allows(&self, wish: Wish) -> bool {
        match wish {
            Wish::Undo(turn) => {
                turn < self.session.turn()
                    && self.session.can_undo()
                    && !self.session.has_ended_early()
            }
            Wish::NewGame => !self.session.is_blank(),
        }
    }

    pub fn open_request(&self) -> Option<Proposal> {
        self.request.filter(|request| request.refused.is_none())
    }

    /// To ask for what another has asked for is to agree.
    pub fn ask(&mut self, player: Player, wish: Wish) {
        if self.open_request().is_none_or(|open| open.wish != wish) && self.allows(wish) {
            self.request = Some(Proposal::new(wish, player, self.request));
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
            if let Some(sitter) = other
                .sitter(player)
                .filter(|it| self.seat_of(it.device).is_none())
            {
                (self.sitters[player.index()], self.request) = (Some(sitter.clone()), None);
            }
        }
        let age = |sitter: &Sitter| (sitter.edits, sitter.name.as_ref().map(Name::to_string));
        for own in self.sitters.iter_mut().flatten() {
            let mut theirs = other.sitters.iter().flatten();
            if let Some(newer) = theirs.find(|it| it.device == own.device && age(it) > age(own)) {
                own.clone_from(newer);
            }
        }
        self.grant_if_agreed();
    }

    /// In all that is sent of it.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.rank() == other.rank()
            && (&self.sitters, self.request) == (&other.sitters, other.request)
    }

    /// Of two copies, the one that has got further stands. Whatever a device does raises its rank,
    /// and the rest settles ties alike everywhere.
    fn rank(&self) -> impl Ord + use<> {
        let session = &self.session;
        let progress = match session.has_ended_early() {
            // It outranks the moves that others can have made meanwhile, and no more.
            true => session.turn() + session.settings().players(),
            false if session.status().is_over() => usize::MAX,
            false => session.turn(),
        };
        let devices = self
            .sitters
            .each_ref()
            .map(|it| it.as_ref().map(|it| it.device));
        let game = (session.link().to_string(), session.game().undos_spent());
        let rest = (devices, game, self.kept, self.actor, self.earlier);
        (self.round, progress, devices.iter().flatten().count(), rest)
    }

    fn note_action(&mut self, player: Player) {
        self.actor = self.sitter(player).map(|sitter| sitter.device);
        self.request = None;
    }

    fn grant_if_agreed(&mut self) {
        let is_agreed = |request: &Proposal| {
            Player::all().all(|player| self.sitter(player).is_none() || request.has_agreed(player))
        };
        let Some(Proposal { wish, .. }) = self.open_request().filter(is_agreed) else {
            return;
        };
        match wish {
            Wish::Undo(turn) => self.session.rewind(turn),
            Wish::NewGame => {
                let is_over = self.session.status().is_over();
                let first = self.session.settings().mover(is_over.into());
                let next = self.session.rematch(first);
                (self.earlier, self.session) = (self.score(), next);
            }
        }
        self.round = self.round.saturating_add(1);
        (self.kept, self.actor, self.request) = (self.session.turn(), None, None);
    }
}
