//! One player's threats, and how a mark changes them.

use super::super::bits::ones;
use super::super::grid::{CELL_SLOTS, Grid};
use super::super::model::Features;
use super::CellSet;
use super::crossings::{CHECKS, Crossing, Crossings, DOUBLES, FORKS, WINS};
use super::shapes::{Shape, Shapes};
use super::view::{SPOTS, SPOTS_PER_RAY, Sighting, View, free_spots};

/// What never changes on a board.
pub struct Tables {
    pub shapes: &'static Shapes,
    pub crossings: &'static Crossings,
    /// By spot.
    pub sightings: [Sighting; SPOTS],
}

impl Tables {
    pub fn shape(&self, line: u16) -> &Shape {
        &self.shapes.shapes[usize::from(line)]
    }

    pub fn cell_at(&self, spot: usize, seen_from: usize) -> usize {
        self.sightings[spot % SPOTS].cell(seen_from)
    }
}

/// One player's view from one free cell, and what follows from it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(16))]
pub struct Outlook {
    pub view: View,
    /// The kind of shape in each direction.
    pub kinds: u16,
    pub crossing: Crossing,
}

impl Outlook {
    /// Adds a mark that hides all of its line but `unhidden`.
    fn see(&mut self, mark: &Sighting, unhidden: u16, tables: &Tables) {
        let line = &mut self.view[usize::from(mark.direction % 4)];
        *line = *line & unhidden | mark.bit;
        let kind = u16::from(tables.shapes.kinds[usize::from(*line)]);
        self.kinds = (self.kinds & mark.other_kinds) | (kind * mark.kind_unit);
        self.crossing = tables.crossings.of(self.kinds);
    }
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

/// What one mark overwrote for one player.
#[derive(Clone)]
pub struct Overwritten {
    /// By their spots, as seen from the mark.
    outlooks: [Outlook; SPOTS],
    spots: u64,
    /// The spots whose cells went into or out of a set.
    regrouped: u64,
    features: Features,
}

impl Default for Overwritten {
    fn default() -> Self {
        Self {
            outlooks: [Outlook::default(); SPOTS],
            spots: 0,
            regrouped: 0,
            features: Features::default(),
        }
    }
}

#[derive(Clone)]
pub struct Side {
    /// A taken cell's is left as it was.
    pub outlooks: [Outlook; CELL_SLOTS],
    pub summary: Summary,
}

impl Side {
    pub fn on_empty_board(grid: Grid, tables: &Tables) -> Self {
        let mut outlooks = [Outlook::default(); CELL_SLOTS];
        let mut summary = Summary::default();
        for (cell, outlook) in outlooks.iter_mut().enumerate().take(grid.cell_count()) {
            // Each ray ends as if at another player's mark, which has the cell on the opposite ray.
            for ray in 0..8 {
                let spot = (ray ^ 1) * SPOTS_PER_RAY + grid.room(cell, ray);
                outlook.see(&tables.sightings[spot % SPOTS], u16::MAX, tables);
            }
            summary.toggle(cell, outlook.crossing.sets());
        }
        Self { outlooks, summary }
    }

    pub fn mark(&mut self, cell: usize, is_own: bool, tables: &Tables, before: &mut Overwritten) {
        let features_of = |crossing| tables.crossings.features(crossing);
        let marked = self.outlooks[cell % CELL_SLOTS];
        let never_hidden = if is_own { u16::MAX } else { 0 };
        // The cells that this player sees from the mark are those that see the mark.
        (before.spots, before.features) = (free_spots(marked.view), self.summary.features);
        let (mut features, mut regrouped) = (before.features - features_of(marked.crossing), 0);
        for spot in ones(before.spots) {
            let mark = &tables.sightings[spot];
            let outlook = &mut self.outlooks[mark.cell(cell)];
            let old = outlook.crossing;
            before.outlooks[spot] = *outlook;
            outlook.see(mark, mark.unhidden | never_hidden, tables);
            features = features + features_of(outlook.crossing) - features_of(old);
            regrouped |= u64::from(old.sets() != outlook.crossing.sets()) << spot;
        }
        (self.summary.features, before.regrouped) = (features, regrouped);
        self.regroup(cell, tables, before);
    }

    pub fn unmark(&mut self, cell: usize, tables: &Tables, before: &Overwritten) {
        self.regroup(cell, tables, before);
        self.summary.features = before.features;
        for spot in ones(before.spots) {
            self.outlooks[tables.cell_at(spot, cell)] = before.outlooks[spot];
        }
    }

    /// Switches the sets between their states with and without a mark.
    fn regroup(&mut self, cell: usize, tables: &Tables, before: &Overwritten) {
        let sets = |cell: usize| self.outlooks[cell % CELL_SLOTS].crossing.sets();
        self.summary.toggle(cell, sets(cell));
        for spot in ones(before.regrouped) {
            let other = tables.cell_at(spot, cell);
            let changed = sets(other) ^ before.outlooks[spot].crossing.sets();
            self.summary.toggle(other, changed);
        }
    }
}
