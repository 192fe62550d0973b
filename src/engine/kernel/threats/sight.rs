//! What one player sees from a free cell, along all eight rays.

use crate::engine::kernel::grid::{CELL_SLOTS, Grid};
use crate::engine::kernel::kinds::{KIND_BITS, KINDS};

/// For each direction a *line* of two bytes: the ray against it, then the ray along it.
///
/// A ray holds the cells that the player could still use, at most K - 1 of them. The nearest is the
/// lowest bit, set for the player's own mark, and one more bit marks the end. A bit's place among
/// all 64 is a *spot*.
pub type Sight = [u16; 4];

pub const LINE_SLOTS: usize = 4 * CELL_SLOTS;
pub const SPOTS: usize = 64;
pub const SPOTS_PER_RAY: usize = 8;
pub const SPOTS_PER_LINE: usize = 2 * SPOTS_PER_RAY;

/// The spots of the free cells in sight.
pub fn free_spots(sight: Sight) -> u64 {
    const EVERY_RAY: u64 = 0x0101_0101_0101_0101;
    let rays = (sight.iter().rev()).fold(0, |rays, &line| rays << SPOTS_PER_LINE | u64::from(line));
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
    /// The slot of that cell's line, less the mark's index.
    offset: i16,
    /// The mark's bit in that line, and the bits that it does not hide.
    bit: u16,
    unhidden: u16,
    /// Among the cell's four kinds: this direction's lowest bit, and the other directions' bits.
    kind_unit: u16,
    other_kinds: u16,
}

impl Sighting {
    /// For a mark that `blocks` the line, or else is the player's own.
    pub fn new(grid: Grid, spot: usize, blocks: bool) -> Self {
        let (ray, place) = (spot / SPOTS_PER_RAY, spot % SPOTS_PER_RAY);
        let opposite_ray = (1 - ray % 2) * SPOTS_PER_RAY;
        let hidden = if blocks { u8::MAX << place } else { 0 };
        let kind_unit = 1 << (ray / 2 * KIND_BITS);
        Self {
            offset: line_slot(0, ray / 2) as i16 + grid.step(ray) as i16 * (1 + place as i16),
            bit: 1 << (opposite_ray + place),
            unhidden: !(u16::from(hidden) << opposite_ray),
            kind_unit,
            other_kinds: !(kind_unit * (KINDS as u16 - 1)),
        }
    }

    /// The [`line_slot`] that the mark is seen in.
    pub fn slot(&self, mark: usize) -> usize {
        mark.wrapping_add_signed(self.offset.into()) % LINE_SLOTS
    }

    pub fn added_to(&self, line: u16) -> u16 {
        (line & self.unhidden) | self.bit
    }

    /// Replaces the ray that holds the mark.
    pub fn with_ray(&self, line: u16, ray: u8) -> u16 {
        let shift = if self.bit >> SPOTS_PER_RAY == 0 {
            0
        } else {
            SPOTS_PER_RAY
        };
        line & !(0xff << shift) | u16::from(ray) << shift
    }

    /// Replaces this direction's among four kinds.
    pub fn with_kind(&self, kinds: u16, kind: u8) -> u16 {
        (kinds & self.other_kinds) | (u16::from(kind) * self.kind_unit)
    }
}

/// A line's place in a table of all cells' lines. The cell is its remainder by [`CELL_SLOTS`].
pub fn line_slot(cell: usize, direction: usize) -> usize {
    (direction * CELL_SLOTS + cell) % LINE_SLOTS
}
