//! One player's threats, and how a mark changes them.

use super::CellSet;
use super::crossings::{CHECKS, Crossing, Crossings, DOUBLES, FORKS, WINS};
use super::shapes::{Shape, Shapes};
use super::sight::{LINE_SLOTS, SPOTS, SPOTS_PER_RAY, Sight, Sighting, free_spots, line_slot};
use super::strips::Strips;
use crate::engine::kernel::bits::ones;
use crate::engine::kernel::grid::{CELL_SLOTS, Grid};
use crate::engine::kernel::model::Features;

/// What never changes on a board.
pub struct Tables {
    shapes: &'static Shapes,
    pub crossings: &'static Crossings,
    /// Of a player's own mark and of another's, by spot.
    sightings: [[Sighting; SPOTS]; 2],
}

impl Tables {
    pub fn new(grid: Grid) -> Self {
        let mut sightings = [[Sighting::new(grid, 0, false); SPOTS]; 2];
        for (place, sighting) in sightings.as_flattened_mut().iter_mut().enumerate() {
            *sighting = Sighting::new(grid, place % SPOTS, place >= SPOTS);
        }
        Self {
            shapes: Shapes::of(grid),
            crossings: Crossings::get(),
            sightings,
        }
    }

    pub fn shape(&self, line: u16) -> &Shape {
        &self.shapes.shapes[usize::from(line)]
    }

    pub fn cell_at(&self, spot: usize, seen_from: usize) -> usize {
        self.sightings[0][spot % SPOTS].slot(seen_from) % CELL_SLOTS
    }
}

/// What follows from one player's sight from one free cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(4))]
pub struct Outlook {
    /// The kind of shape in each direction.
    pub kinds: u16,
    pub crossing: Crossing,
}

/// One player's prospects over the whole board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    pub wins: CellSet,
    pub forks: CellSet,
    pub checks: CellSet,
    /// Where a fork threat crosses a check or another fork threat.
    pub doubles: CellSet,
    /// The sum over the free cells, less that of the empty board.
    pub features: Features,
}

impl Summary {
    fn toggle(&mut self, cell: usize, sets: u16) {
        self.wins.toggle_if(sets & WINS != 0, cell);
        self.forks.toggle_if(sets & FORKS != 0, cell);
        self.checks.toggle_if(sets & CHECKS != 0, cell);
        self.doubles.toggle_if(sets & DOUBLES != 0, cell);
    }
}

/// A line and its cell's outlook, as they were before a mark.
#[derive(Clone, Copy, Default)]
struct Saved {
    outlook: Outlook,
    line: u16,
    slot: u16,
}

/// What one mark overwrote for one player.
#[derive(Clone)]
pub struct Overwritten {
    saved: [Saved; SPOTS],
    count: usize,
    /// A bit for each of those, the last lowest: whether its cell went into or out of a set.
    regrouped: u64,
    features: Features,
}

impl Default for Overwritten {
    fn default() -> Self {
        Self {
            saved: [Saved::default(); SPOTS],
            count: 0,
            regrouped: 0,
            features: Features::default(),
        }
    }
}

/// A taken cell's lines and outlook are left as they were.
#[derive(Clone)]
pub struct Side {
    lines: [u16; LINE_SLOTS],
    outlooks: [Outlook; CELL_SLOTS],
    pub summary: Summary,
}

impl Side {
    pub fn on_empty_board(grid: Grid, tables: &Tables) -> Self {
        let mut side = Self {
            lines: [0; LINE_SLOTS],
            outlooks: [Outlook::default(); CELL_SLOTS],
            summary: Summary::default(),
        };
        for cell in 0..grid.cell_count() {
            // Each ray ends in the bit that a mark just beyond it would set.
            for ray in 0..8 {
                let spot = (ray ^ 1) * SPOTS_PER_RAY + grid.room(cell, ray);
                side.see(
                    &tables.sightings[0][spot % SPOTS],
                    line_slot(cell, ray / 2),
                    tables,
                );
            }
            let outlook = &mut side.outlooks[cell];
            outlook.crossing = tables.crossings.of(outlook.kinds);
            side.summary.toggle(cell, outlook.crossing.sets());
        }
        side
    }

    pub fn sight(&self, cell: usize) -> Sight {
        [0, 1, 2, 3].map(|direction| self.lines[line_slot(cell, direction)])
    }

    pub fn outlook(&self, cell: usize) -> Outlook {
        self.outlooks[cell % CELL_SLOTS]
    }

    /// Two short loops are quicker than one long one, as WebAssembly has few registers to spare.
    #[inline(never)]
    pub fn mark(&mut self, cell: usize, is_own: bool, tables: &Tables, before: &mut Overwritten) {
        let (sightings, mut count) = (&tables.sightings[usize::from(!is_own)], 0);
        // The cells that this player sees from the mark are those that see the mark.
        for spot in ones(free_spots(self.sight(cell))) {
            let slot = sightings[spot].slot(cell);
            before.saved[count % SPOTS] = self.saved(slot);
            count += 1;
            self.see(&sightings[spot], slot, tables);
        }
        self.renew_crossings(cell, count, tables, before);
    }

    /// The same where a longer line is none, for the side of `player`. `strips` has the mark.
    #[inline(never)]
    pub fn mark_exactly(
        &mut self,
        cell: usize,
        player: usize,
        strips: &Strips,
        tables: &Tables,
        before: &mut Overwritten,
    ) {
        let mut count = 0;
        strips.look_back(cell, player, |spot, ray| {
            let sighting = &tables.sightings[0][spot % SPOTS];
            let slot = sighting.slot(cell);
            let line = sighting.with_ray(self.lines[slot], ray);
            before.saved[count % SPOTS] = self.saved(slot);
            count += usize::from(line != self.lines[slot]);
            self.set_line(line, sighting, slot, tables);
        });
        self.renew_crossings(cell, count, tables, before);
    }

    fn saved(&self, slot: usize) -> Saved {
        Saved {
            outlook: self.outlook(slot),
            line: self.lines[slot],
            slot: slot as u16,
        }
    }

    /// Of the first `count` saved cells, whose lines a mark has changed.
    #[inline(always)]
    fn renew_crossings(
        &mut self,
        cell: usize,
        count: usize,
        tables: &Tables,
        before: &mut Overwritten,
    ) {
        (before.count, before.features) = (count, self.summary.features);

        let features_of = |outlook: Outlook| tables.crossings.terms(outlook.crossing).features;
        let (mut features, mut regrouped) = (before.features - features_of(self.outlook(cell)), 0);
        for saved in &before.saved[..count.min(SPOTS)] {
            let new = &mut self.outlooks[usize::from(saved.slot) % CELL_SLOTS];
            let old = *new;
            new.crossing = tables.crossings.of(new.kinds);
            features = features + features_of(*new) - features_of(old);
            regrouped = 2 * regrouped + u64::from(old.crossing.sets() != new.crossing.sets());
        }
        (self.summary.features, before.regrouped) = (features, regrouped);
        self.regroup(cell, before);
    }

    pub fn unmark(&mut self, cell: usize, before: &Overwritten) {
        self.regroup(cell, before);
        self.summary.features = before.features;
        for saved in before.saved.iter().take(before.count) {
            let slot = usize::from(saved.slot) % LINE_SLOTS;
            (self.outlooks[slot % CELL_SLOTS], self.lines[slot]) = (saved.outlook, saved.line);
        }
    }

    fn see(&mut self, mark: &Sighting, slot: usize, tables: &Tables) {
        self.set_line(mark.added_to(self.lines[slot]), mark, slot, tables);
    }

    /// It also renews the line's kind. The crossing is left to the caller.
    fn set_line(&mut self, line: u16, mark: &Sighting, slot: usize, tables: &Tables) {
        let outlook = &mut self.outlooks[slot % CELL_SLOTS];
        self.lines[slot] = line;
        outlook.kinds = mark.with_kind(outlook.kinds, tables.shapes.kinds[usize::from(line)]);
    }

    /// Switches the sets between their states with and without a mark.
    fn regroup(&mut self, cell: usize, before: &Overwritten) {
        let sets = self.outlook(cell).crossing.sets();
        if sets != 0 {
            self.summary.toggle(cell, sets);
        }
        for place in ones(before.regrouped) {
            let Saved { outlook, slot, .. } = before.saved[(before.count - 1 - place) % SPOTS];
            let other = usize::from(slot) % CELL_SLOTS;
            let changed = self.outlook(other).crossing.sets() ^ outlook.crossing.sets();
            self.summary.toggle(other, changed);
        }
    }
}
