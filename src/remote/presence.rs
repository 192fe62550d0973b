//! Who is there. Silence is counted in this device's own beats, so a device that has slept accuses
//! nobody of leaving.

use super::Device;

const MAX_SILENT_BEATS: u8 = 3;
/// More than any class, and a bound on memory.
const MAX_DEVICES: usize = 200;

#[derive(Default)]
pub struct Presence {
    /// Each device, and the beats since it spoke.
    heard: Vec<(Device, u8)>,
    /// Whether everyone has had a beat's time to answer this device's greeting.
    pub is_settled: bool,
    /// The last device whose will the broker has published, which needs no such wait.
    departed: Option<Device>,
}

impl Presence {
    pub fn hear(&mut self, device: Device) {
        self.heard.retain(|&(other, _)| other != device);
        self.heard.insert(0, (device, 0));
        self.heard.truncate(MAX_DEVICES);
    }

    pub fn part_from(&mut self, device: Device) {
        self.heard.retain(|&(other, _)| other != device);
        self.departed = Some(device);
    }

    pub fn beat(&mut self) {
        self.is_settled = true;
        self.heard.retain_mut(|(_, beats)| {
            *beats += 1;
            *beats <= MAX_SILENT_BEATS
        });
    }

    /// Without a connection, nothing is known.
    pub fn forget(&mut self) {
        *self = Self::default();
    }

    pub fn has_heard(&self, device: Device) -> bool {
        self.devices().any(|other| other == device)
    }

    pub fn is_away(&self, device: Device) -> bool {
        (self.is_settled || self.departed == Some(device)) && !self.has_heard(device)
    }

    pub fn devices(&self) -> impl Iterator<Item = Device> {
        self.heard.iter().map(|&(device, _)| device)
    }
}
