//! How a level below full strength overlooks and misjudges, under every rule set.

use fastrand::Rng;

/// Building a line is a little more tempting than spoiling one.
const OWN_WEIGHT: i32 = 5;
const OTHERS_WEIGHT: i32 = 4;

#[derive(Clone, Copy)]
pub(super) struct Attention {
    /// How often, in 100, a look finds its own lines, and another player's.
    pub sees_own: u32,
    pub sees_others: u32,
    /// Each cell seems better than it is by up to this many percent.
    pub noise: i32,
}

impl Attention {
    /// An attention that overlooks nothing.
    pub const fn full(noise: i32) -> Self {
        Self {
            sees_own: 100,
            sees_others: 100,
            noise,
        }
    }

    /// What a player's lines count for after one look: nothing, if they were overlooked.
    pub fn weight(self, is_own: bool, random: &mut Rng) -> i32 {
        let (weight, chance) = match is_own {
            true => (OWN_WEIGHT, self.sees_own),
            false => (OTHERS_WEIGHT, self.sees_others),
        };
        weight * i32::from(random.u32(..100) < chance)
    }

    /// Adds noise to a worth. The result is in hundredths.
    pub fn misjudge(self, worth: i32, random: &mut Rng) -> i32 {
        worth * (100 + random.i32(0..=self.noise))
    }
}
