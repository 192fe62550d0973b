//! What one player sees from a free cell, along all eight rays.

use super::super::grid::{CELL_SLOTS, Grid};
use super::shapes::{KIND_BITS, KINDS};

/// For each direction a *line* of two bytes: the ray against it, then the ray along it.
///
/// A ray holds the cells that the player could still use, at most K - 1 of them. The nearest is the
/// lowest bit, set for the player's own mark, and one more bit marks the end. A bit's place among
/// all 64 is a *spot*.
pub type View = [u16; 4];

pub const SPOTS: usize = 64;
pub const SPOTS_PER_RAY: usize = 8;
pub const SPOTS_PER_LINE: usize = 2 * SPOTS_PER_RAY;

/// The spots of the free cells in sight.
pub fn free_spots(view: View) -> u64 {
    const EVERY_RAY: u64 = 0x0101_0101_0101_0101;
    let rays = (view.iter().rev()).fold(0, |rays, &line| rays << SPOTS_PER_LINE | u64::from(line));
    // Each end bit is smeared down over its own ray.
    let mut within = rays >> 1 & (0x7f * EVERY_RAY);
    within |= within >> 1 & (0x7f * EVERY_RAY);
    within |= within >> 2 & (0x3f * EVERY_RAY);
    within |= within >> 4 & (0x0f * EVERY_RAY);
    within & !rays
}

/// How a mark looks to the cell that it has at one spot. All is worked out ahead, as most of a
/// search's time goes into using these.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub struct Sighting {
    /// That cell's index less the mark's.
    offset: i16,
    pub direction: u8,
    /// The mark's bit in that cell's line, and the bits that it does not hide.
    pub bit: u16,
    pub unhidden: u16,
    /// Among the cell's four kinds: this direction's lowest bit, and the other directions' bits.
    pub kind_unit: u16,
    pub other_kinds: u16,
}

impl Sighting {
    pub fn new(grid: Grid, spot: usize) -> Self {
        let (ray, place) = (spot / SPOTS_PER_RAY, spot % SPOTS_PER_RAY);
        let opposite_ray = (1 - ray % 2) * SPOTS_PER_RAY;
        let kind_unit = 1 << (ray / 2 * KIND_BITS);
        Self {
            offset: grid.step(ray) as i16 * (1 + place as i16),
            direction: ray as u8 / 2,
            bit: 1 << (opposite_ray + place),
            unhidden: !(u16::from(u8::MAX << place) << opposite_ray),
            kind_unit,
            other_kinds: !(kind_unit * (KINDS as u16 - 1)),
        }
    }

    pub fn cell(&self, mark: usize) -> usize {
        mark.wrapping_add_signed(self.offset.into()) % CELL_SLOTS
    }
}
