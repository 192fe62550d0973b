//! One device in a live game: its copy of the series, whom it hears, and when it speaks.

use super::Device;
use super::note::{Kind, Note};
use super::presence::Presence;
use super::series::Series;
use crate::app::save::Unreadable;
use crate::i18n::Name;
use crate::rules::Player;

pub struct Room {
    pub me: Device,
    /// `None` until a player has sent it.
    pub series: Option<Series>,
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
            series: None,
            presence: Presence::default(),
            has_met_newer_version: false,
            name,
            to_say: None,
        }
    }

    /// As the inviter.
    pub fn found(&mut self, mut series: Series, seat: Player) {
        series.sit(seat, self.me, self.name.clone());
        self.series = Some(series);
    }

    pub fn seat(&self) -> Option<Player> {
        self.series.as_ref()?.seat_of(self.me)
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
            self.series
                .as_ref()
                .is_some_and(|it| it.seat_of(device).is_none())
        };
        self.presence.devices().filter(watches).count()
    }

    /// A device acts only through this, and so only for its own seat.
    pub fn act(&mut self, action: impl FnOnce(&mut Series, Player)) {
        if let (Some(seat), Some(series)) = (self.seat(), &mut self.series) {
            action(series, seat);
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
        let Note {
            sender,
            kind,
            series,
        } = match text.parse() {
            Ok(note) => note,
            Err(fault) => return self.has_met_newer_version |= fault == Unreadable::Newer,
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
        if let Some(theirs) = series.filter(|theirs| theirs.seat_of(sender).is_some()) {
            let before = self.series.clone();
            is_owed |= self.merge(theirs) && !is_own;
            // A greeting sent before the kept message arrived has replaced it, with less.
            let has_learnt = before
                .zip(self.series.as_ref())
                .is_none_or(|(old, new)| !old.is_same_as(new));
            is_owed |= is_retained && has_learnt;
        }
        if is_owed && self.seat().is_some() {
            self.speak();
        }
    }

    pub fn take_speech(&mut self) -> Option<String> {
        let kind = self.to_say.take()?;
        Some(self.note(kind, self.seat().is_some()))
    }

    /// For the broker to say when the connection ends.
    pub fn farewell(&self) -> String {
        self.note(Kind::Gone, false)
    }

    pub fn saved(&self) -> String {
        self.note(Kind::Here, true)
    }

    /// Takes in what was saved before a reload, or by another tab.
    pub fn restore(&mut self, saved: &str) {
        if let Ok(Note { sender, series, .. }) = saved.parse() {
            self.me = sender;
            if let Some(series) = series {
                self.merge(series);
            }
        }
    }

    /// Takes a seat if one is free, and returns whether the other copy lacks anything.
    fn merge(&mut self, theirs: Series) -> bool {
        let own = self.series.get_or_insert_with(|| theirs.clone());
        own.merge(theirs.clone());
        let free = own.free_seats().next();
        if let Some(free) = free.filter(|_| own.seat_of(self.me).is_none()) {
            own.sit(free, self.me, self.name.clone());
        }
        !own.is_same_as(&theirs)
    }

    fn device_of(&self, player: Player) -> Option<Device> {
        Some(self.series.as_ref()?.sitter(player)?.device)
    }

    fn speak(&mut self) {
        self.to_say.get_or_insert(Kind::Here);
    }

    fn note(&self, kind: Kind, has_series: bool) -> String {
        let (sender, series) = (self.me, self.series.clone().filter(|_| has_series));
        Note {
            sender,
            kind,
            series,
        }
        .to_string()
    }
}
