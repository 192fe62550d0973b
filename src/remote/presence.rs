//! Who is there. Silence is counted in this device's own beats, so a device that has slept accuses
//! nobody of leaving.

use super::Device;

/// A device that is silent for more beats than this is away.
const MAX_SILENT_BEATS: u8 = 3;
/// After so many, about half a minute, the others need not wait for it.
const BEATS_UNTIL_GONE: u8 = 8;
/// More than any class, and a bound on memory.
const MAX_DEVICES: usize = 200;

#[derive(Default)]
pub struct Presence {
    known: Vec<Known>,
    /// The beats since this device connected.
    beats: u8,
}

struct Known {
    device: Device,
    silent_beats: u8,
    /// Whether the broker has published its will.
    has_parted: bool,
}

impl Presence {
    pub fn hear(&mut self, device: Device, has_parted: bool) {
        self.known.retain(|it| it.device != device);
        let silent_beats = 0;
        self.known.insert(
            0,
            Known {
                device,
                silent_beats,
                has_parted,
            },
        );
        self.known.truncate(MAX_DEVICES);
    }

    pub fn beat(&mut self) {
        let counts = self.known.iter_mut().map(|it| &mut it.silent_beats);
        for count in counts.chain([&mut self.beats]) {
            *count = count.saturating_add(1);
        }
    }

    /// Without a connection, nothing is known.
    pub fn forget(&mut self) {
        *self = Self::default();
    }

    /// Whether everyone has had a beat's time to answer this device's greeting.
    pub fn is_settled(&self) -> bool {
        self.beats > 0
    }

    pub fn has_heard(&self, device: Device) -> bool {
        self.devices().any(|other| other == device)
    }

    pub fn is_away(&self, device: Device) -> bool {
        (self.is_settled() || self.find(device).is_some()) && !self.has_heard(device)
    }

    pub fn is_gone(&self, device: Device) -> bool {
        self.find(device).map_or(self.beats, |it| it.silent_beats) >= BEATS_UNTIL_GONE
    }

    pub fn devices(&self) -> impl Iterator<Item = Device> {
        let is_there = |it: &&Known| !it.has_parted && it.silent_beats <= MAX_SILENT_BEATS;
        self.known.iter().filter(is_there).map(|it| it.device)
    }

    fn find(&self, device: Device) -> Option<&Known> {
        self.known.iter().find(|it| it.device == device)
    }
}
