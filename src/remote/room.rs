//! One device in a live game: its copy of the match, whom it hears, and when it speaks.

use super::Device;
use super::match_state::MatchState;
use super::packet::{Kind, Packet, Unreadable};
use super::presence::Presence;
use crate::record::Name;
use crate::rules::Player;

pub struct Room {
    pub me: Device,
    /// `None` until a player has sent it.
    pub state: Option<MatchState>,
    pub presence: Presence,
    pub has_met_newer_version: bool,
    /// What this device is called, if it takes a seat.
    name: Option<Name>,
    to_say: Option<Kind>,
}

impl Room {
    pub fn new(me: Device, name: Option<Name>) -> Self {
        Self {
            me,
            state: None,
            presence: Presence::default(),
            has_met_newer_version: false,
            name,
            to_say: None,
        }
    }

    /// Begins the match, as the inviter.
    pub fn found(&mut self, mut state: MatchState, seat: Player) {
        state.sit(seat, self.me, self.name.clone());
        self.state = Some(state);
    }

    pub fn seat(&self) -> Option<Player> {
        self.state.as_ref()?.seat_of(self.me)
    }

    pub fn is_away(&self, player: Player) -> bool {
        self.device_of(player)
            .is_some_and(|it| it != self.me && self.presence.is_away(it))
    }

    pub fn has_heard(&self, player: Player) -> bool {
        self.device_of(player)
            .is_some_and(|it| self.presence.has_heard(it))
    }

    pub fn watchers(&self) -> usize {
        let watches = |&device: &Device| {
            self.state
                .as_ref()
                .is_some_and(|it| it.seat_of(device).is_none())
        };
        self.presence.devices().filter(watches).count()
    }

    /// A device acts only through this, and so only for its own seat.
    pub fn act(&mut self, action: impl FnOnce(&mut MatchState, Player)) {
        if let (Some(seat), Some(state)) = (self.seat(), &mut self.state) {
            action(state, seat);
            self.speak();
        }
    }

    pub fn greet(&mut self) {
        self.to_say = Some(Kind::Hello);
    }

    pub fn beat(&mut self) {
        self.presence.beat();
        self.speak();
    }

    /// A retained message is the last that the broker has kept, of whatever age.
    pub fn hear(&mut self, text: &str, is_retained: bool) {
        let Packet {
            sender,
            kind,
            state,
        } = match text.parse() {
            Ok(packet) => packet,
            Err(error) => return self.has_met_newer_version |= error == Unreadable::Newer,
        };
        let is_own = sender == self.me;
        match kind {
            _ if is_retained => {}
            // That was an earlier connection, or another tab.
            Kind::Gone if is_own => self.speak(),
            Kind::Gone => self.presence.part_from(sender),
            Kind::Hello | Kind::Here => self.presence.hear(sender),
        }
        let mut is_owed = kind == Kind::Hello && !is_own;
        if let Some(theirs) = state.filter(|theirs| theirs.seat_of(sender).is_some()) {
            let before = self.state.clone();
            is_owed |= self.merge(theirs) && !is_own;
            // A greeting sent before the kept message arrived has replaced it, with less.
            let has_learnt = before
                .zip(self.state.as_ref())
                .is_none_or(|(old, new)| !old.is_same_as(new));
            is_owed |= is_retained && has_learnt;
        }
        if is_owed && self.seat().is_some() {
            self.speak();
        }
    }

    pub fn take_speech(&mut self) -> Option<String> {
        let kind = self.to_say.take()?;
        Some(self.packet(kind, self.seat().is_some()))
    }

    /// The packet for the broker to send when the connection ends.
    pub fn farewell(&self) -> String {
        self.packet(Kind::Gone, false)
    }

    pub fn saved(&self) -> String {
        self.packet(Kind::Here, true)
    }

    /// Takes in what was saved before a reload, or by another tab.
    pub fn restore(&mut self, saved: &str) {
        if let Ok(Packet { sender, state, .. }) = saved.parse() {
            self.me = sender;
            if let Some(state) = state {
                self.merge(state);
            }
        }
    }

    /// Takes a seat if one is free, and returns whether the other copy lacks anything.
    fn merge(&mut self, theirs: MatchState) -> bool {
        let own = self.state.get_or_insert_with(|| theirs.clone());
        own.merge(theirs.clone());
        let free = own.free_seats().next();
        if let Some(free) = free.filter(|_| own.seat_of(self.me).is_none()) {
            own.sit(free, self.me, self.name.clone());
        }
        !own.is_same_as(&theirs)
    }

    fn device_of(&self, player: Player) -> Option<Device> {
        Some(self.state.as_ref()?.participant(player)?.device)
    }

    fn speak(&mut self) {
        self.to_say.get_or_insert(Kind::Here);
    }

    fn packet(&self, kind: Kind, has_state: bool) -> String {
        let (sender, state) = (self.me, self.state.clone().filter(|_| has_state));
        Packet {
            sender,
            kind,
            state,
        }
        .to_string()
    }
}
