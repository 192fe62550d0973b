//! One player's threats, and how a mark changes them.

use super::CellSet;
use super::cell_patterns::{CellPattern, CellPatterns, DOUBLES, FORKS, FOURS, WINS};
use super::line_pattern::{
    GradedLine, LINE_SLOTS, LinePatterns, PatternUpdate, SPOTS, SPOTS_PER_RAY, free_spots,
    line_slot,
};
use super::shapes::{Shape, Shapes};
use super::strips::Strips;
use crate::engine::kernel::bits::{counted_ones, ones};
use crate::engine::kernel::grid::{CELL_SLOTS, Grid};

/// The lookup tables that never change on a board.
pub struct Tables {
    pub cell_patterns: &'static CellPatterns,
    /// The updates for a player's own mark and for another's, indexed by spot.
    updates: [[PatternUpdate; SPOTS]; 2],
}

impl Tables {
    pub fn new(grid: Grid) -> Self {
        let mut updates = [[PatternUpdate::new(grid, 0, false); SPOTS]; 2];
        for (place, update) in updates.as_flattened_mut().iter_mut().enumerate() {
            *update = PatternUpdate::new(grid, place % SPOTS, place >= SPOTS);
        }
        Self {
            cell_patterns: CellPatterns::get(),
            updates,
        }
    }

    pub fn cell_at(&self, spot: usize, seen_from: usize) -> usize {
        self.updates[0][spot % SPOTS].slot(seen_from) / 4
    }
}

/// One player's prospects over the whole board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    pub wins: CellSet,
    pub forks: CellSet,
    pub fours: CellSet,
    /// The cells where a fork threat crosses a four or another fork threat.
    pub doubles: CellSet,
}

/// What one mark overwrote for one player.
#[derive(Clone)]
pub struct Overwritten {
    /// The old lines, each with its slot.
    saved: [(GradedLine, u32); SPOTS],
    count: usize,
    /// A bit for each saved line, the last lowest: whether its cell may enter or leave a set of the
    /// summary.
    regrouped: u64,
    /// The cells of the saved lines, as spots from the mark.
    pub spots: u64,
}

impl Default for Overwritten {
    fn default() -> Self {
        Self {
            saved: [Default::default(); SPOTS],
            count: 0,
            regrouped: 0,
            spots: 0,
        }
    }
}

/// One player's lines and their summary. A taken cell's lines are left as they were.
#[derive(Clone)]
pub struct Side {
    shapes: &'static Shapes,
    lines: [GradedLine; LINE_SLOTS],
    /// For each cell, the sets of the summary that it is in.
    sets: [u8; CELL_SLOTS],
    pub summary: Summary,
}

impl Side {
    pub fn on_empty_board(grid: Grid, player: usize, tables: &Tables) -> Self {
        let mut side = Self {
            shapes: Shapes::of(grid, player),
            lines: [GradedLine::default(); LINE_SLOTS],
            sets: [0; CELL_SLOTS],
            summary: Summary::default(),
        };
        for cell in 0..grid.cell_count() {
            // Each ray ends in the bit that a mark just beyond it would set.
            for ray in 0..8 {
                let spot = (ray ^ 1) * SPOTS_PER_RAY + grid.room(cell, ray);
                let (edge, slot) = (&tables.updates[0][spot % SPOTS], line_slot(cell, ray / 2));
                side.lines[slot] = edge.graded(edge.added_to(side.lines[slot]), &side.shapes.kinds);
            }
            side.regroup(cell, side.cell_pattern(cell, tables.cell_patterns).sets());
        }
        side
    }

    pub fn line_patterns(&self, cell: usize) -> LinePatterns {
        self.lines_of(cell).map(GradedLine::line)
    }

    pub fn shape(&self, cell: usize, direction: usize) -> &Shape {
        &self.shapes.shapes[usize::from(self.line_patterns(cell)[direction])]
    }

    /// The kind of shape in each direction, packed in a word.
    pub fn kinds(&self, cell: usize) -> u16 {
        GradedLine::kinds(self.lines_of(cell))
    }

    pub fn cell_pattern(&self, cell: usize, cell_patterns: &CellPatterns) -> CellPattern {
        cell_patterns.of(self.kinds(cell))
    }

    /// Updates the lines for a new mark. A player's own mark can only strengthen a line, and
    /// another's only weaken it.
    #[inline(never)]
    pub fn mark<const IS_OWN: bool>(
        &mut self,
        cell: usize,
        tables: &Tables,
        before: &mut Overwritten,
    ) {
        let (updates, kinds) = (&tables.updates[usize::from(!IS_OWN)], &*self.shapes.kinds);
        // The cells in the mark's line patterns are just those whose patterns hold the mark.
        before.spots = free_spots(self.line_patterns(cell));
        let mut regrouped = 0;
        for (saved, spot) in before.saved.iter_mut().zip(counted_ones(before.spots)) {
            let update = &updates[spot % SPOTS];
            let slot = update.slot(cell);
            let old = self.lines[slot];
            let new = update.graded(
                if IS_OWN {
                    update.with_own(old)
                } else {
                    update.added_to(old)
                },
                kinds,
            );
            (self.lines[slot], *saved) = (new, (old, slot as u32));
            regrouped = 2 * regrouped + u64::from(update.is_threat(if IS_OWN { new } else { old }));
        }
        (before.count, before.regrouped) = (before.spots.count_ones() as usize, regrouped);
        self.regroup(cell, 0);
        self.regroup_changed(before, tables);
    }

    /// Like [`Self::mark`], where only exactly K in a row wins. This is `player`'s side, and
    /// `strips` must already have the mark.
    #[inline(never)]
    pub fn mark_exactly(
        &mut self,
        cell: usize,
        player: usize,
        strips: &Strips,
        tables: &Tables,
        before: &mut Overwritten,
    ) {
        let (mut count, mut regrouped, mut spots) = (0, 0, 0);
        strips.look_back(cell, player, |spot, ray| {
            let update = &tables.updates[0][spot % SPOTS];
            let (slot, old) = (update.slot(cell), self.lines[update.slot(cell)]);
            self.lines[slot] = update.graded(update.with_ray(old, ray), &self.shapes.kinds);
            before.saved[count % SPOTS] = (old, slot as u32);
            count += 1;
            regrouped = 2 * regrouped + u64::from(update.is_threat(old.max(self.lines[slot])));
            spots |= u64::from(old != self.lines[slot]) << spot;
        });
        (before.count, before.regrouped, before.spots) = (count, regrouped, spots);
        self.regroup(cell, 0);
        self.regroup_changed(before, tables);
    }

    #[inline(always)]
    pub fn unmark(&mut self, cell: usize, tables: &Tables, before: &Overwritten) {
        for &(line, slot) in &before.saved[..before.count] {
            self.lines[slot as usize % LINE_SLOTS] = line;
        }
        self.regroup(cell, self.cell_pattern(cell, tables.cell_patterns).sets());
        self.regroup_changed(before, tables);
    }

    fn lines_of(&self, cell: usize) -> [GradedLine; 4] {
        self.lines.as_chunks().0[cell % CELL_SLOTS]
    }

    #[inline(always)]
    fn regroup_changed(&mut self, before: &Overwritten, tables: &Tables) {
        for place in ones(before.regrouped) {
            let cell = before.saved[(before.count - 1 - place) % SPOTS].1 as usize / 4;
            self.regroup(cell, self.cell_pattern(cell, tables.cell_patterns).sets());
        }
    }

    /// Puts a cell in just these of the summary's sets.
    #[inline(always)]
    fn regroup(&mut self, cell: usize, sets: u8) {
        let changed = std::mem::replace(&mut self.sets[cell % CELL_SLOTS], sets) ^ sets;
        let summary = &mut self.summary;
        summary.wins.toggle_if(changed & WINS != 0, cell);
        summary.forks.toggle_if(changed & FORKS != 0, cell);
        summary.fours.toggle_if(changed & FOURS != 0, cell);
        summary.doubles.toggle_if(changed & DOUBLES != 0, cell);
    }
}
