//! What the model makes of one cell.

use super::features::Features;
use super::weights::{COLUMNS, CROSSINGS_AT, ROWS, rows, weight};

/// What one player's four lines through a free cell count for.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
pub struct Terms {
    pub features: Features,
    /// The cell's share in this player's policy, and in the other's.
    pub attack: i16,
    pub defence: i16,
    pub strongest: u8,
}

impl Terms {
    /// For four kinds, the strongest first.
    pub fn new(kinds: [usize; 4]) -> Self {
        let mut sums = [0; COLUMNS];
        for row in rows(kinds) {
            for (column, sum) in sums.iter_mut().enumerate() {
                *sum += weight(CROSSINGS_AT + column * ROWS + row);
            }
        }
        let [features @ .., attack, defence] = sums;
        Self {
            features: Features::new(features),
            attack: attack as i16,
            defence: defence as i16,
            strongest: kinds[0] as u8,
        }
    }
}
