//! Line patterns: what one player has along each line through a free cell.

use crate::engine::kernel::grid::{CELL_SLOTS, Grid};
use crate::engine::kernel::kinds::{FORK_THREAT, KIND_BITS};

/// The pattern along one direction, in two bytes: the ray against it, then the ray along it.
///
/// A ray holds the cells that the player could still use, at most K - 1 of them. The nearest is the
/// lowest bit, set for the player's own mark, and one more bit marks the end. A bit's place among
/// the 64 of a cell's four patterns is a *spot*.
pub type LinePattern = u16;

/// A cell's line patterns, one for each direction.
pub type LinePatterns = [LinePattern; 4];

pub const LINE_SLOTS: usize = 4 * CELL_SLOTS;
pub const SPOTS: usize = 64;
pub const SPOTS_PER_RAY: usize = 8;
pub const SPOTS_PER_LINE: usize = 2 * SPOTS_PER_RAY;

/// The spots of the free cells in a cell's line patterns.
pub fn free_spots(line_patterns: LinePatterns) -> u64 {
    const EVERY_RAY: u64 = 0x0101_0101_0101_0101;
    let rays = (line_patterns.iter().rev())
        .fold(0, |rays, &line| rays << SPOTS_PER_LINE | u64::from(line));
    // Each end bit is smeared down over its own ray.
    let mut within = rays >> 1 & (0x7f * EVERY_RAY);
    within |= within >> 1 & (0x7f * EVERY_RAY);
    within |= within >> 2 & (0x3f * EVERY_RAY);
    within |= within >> 4 & (0x0f * EVERY_RAY);
    within & !rays
}

/// A line pattern, with its kind in the bits above it. Each direction has its own bits for the
/// kind, so that a cell's four kinds join by a bitwise or. Of two lines in one direction, the
/// stronger is the greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct GradedLine(u32);

impl GradedLine {
    pub fn line(self) -> LinePattern {
        self.0 as u16
    }

    pub fn kinds([a, b, c, d]: [Self; 4]) -> u16 {
        ((a.0 | b.0 | c.0 | d.0) >> u16::BITS) as u16
    }
}

/// How a mark changes the line pattern of the cell at one spot from it. It is all precomputed, as
/// most of a search's time goes into these updates.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub struct PatternUpdate {
    /// The slot of the changed line, relative to the mark's first slot.
    offset: i32,
    /// The mark's bit in the changed line, and the bits that it does not hide.
    bit: u16,
    unhidden: u16,
    /// The lowest bit of this direction's kind.
    kind_unit: u32,
    weakest_threat: GradedLine,
}

impl PatternUpdate {
    /// The update for another player's mark if `blocks` is set, and else for the player's own.
    pub fn new(grid: Grid, spot: usize, blocks: bool) -> Self {
        let (ray, place) = (spot / SPOTS_PER_RAY, spot % SPOTS_PER_RAY);
        let opposite_ray = (1 - ray % 2) * SPOTS_PER_RAY;
        let hidden = if blocks { u8::MAX << place } else { 0 };
        let kind_unit = 1 << (SPOTS_PER_LINE + ray / 2 * KIND_BITS);
        Self {
            offset: 4 * grid.step(ray) as i32 * (1 + place as i32) + ray as i32 / 2,
            bit: 1 << (opposite_ray + place),
            unhidden: !(u16::from(hidden) << opposite_ray),
            kind_unit,
            weakest_threat: GradedLine(FORK_THREAT as u32 * kind_unit),
        }
    }

    /// The [`line_slot`] of the line that a mark changes.
    pub fn slot(&self, mark: usize) -> usize {
        (4 * mark).wrapping_add_signed(self.offset as isize) % LINE_SLOTS
    }

    pub fn added_to(&self, old: GradedLine) -> LinePattern {
        (old.line() & self.unhidden) | self.bit
    }

    /// Like [`Self::added_to`], for the player's own mark, which hides nothing.
    pub fn with_own(&self, old: GradedLine) -> LinePattern {
        old.line() | self.bit
    }

    /// Replaces the ray that holds the mark.
    pub fn with_ray(&self, old: GradedLine, ray: u8) -> LinePattern {
        let shift = if self.bit >> SPOTS_PER_RAY == 0 {
            0
        } else {
            SPOTS_PER_RAY
        };
        old.line() & !(0xff << shift) | u16::from(ray) << shift
    }

    /// Adds its kind to a line pattern. `kinds` is indexed by pattern.
    pub fn graded(&self, line: LinePattern, kinds: &[u8; 1 << u16::BITS]) -> GradedLine {
        GradedLine(u32::from(kinds[usize::from(line)]) * self.kind_unit + u32::from(line))
    }

    /// Whether a line is strong enough to affect which sets of a summary its cell is in.
    pub fn is_threat(&self, line: GradedLine) -> bool {
        line >= self.weakest_threat
    }
}

/// A line's place in a table of all cells' lines.
pub fn line_slot(cell: usize, direction: usize) -> usize {
    (4 * cell + direction) % LINE_SLOTS
}
