//! How many marks each player has in every run of K cells, updated incrementally.

use std::rc::Rc;

use crate::engine::kernel::{Grid, MAX_PLAYERS};

/// What a run is worth to its only holder, by the marks that it lacks.
const WORTH: [i32; 9] = [1000, 40, 12, 4, 2, 1, 1, 1, 1];

#[derive(Clone, Copy, Default)]
struct Run {
    /// The number of marks, in a byte for each player.
    counts: u32,
    /// The exclusive or of the run's empty cells. With one left, it is that cell.
    empty: u16,
}

impl Run {
    /// How many marks the player has in it, unless another has any.
    fn count_of(self, player: usize) -> Option<usize> {
        let own = self.counts >> (8 * player) & 0xff;
        (own << (8 * player) == self.counts).then_some(own as usize)
    }
}

#[derive(Clone)]
pub struct Lines {
    in_a_row: usize,
    /// The runs through each cell.
    through: Rc<[Vec<u16>]>,
    runs: Vec<Run>,
    /// For each cell and player, how many runs a mark there would complete.
    completions: Vec<[u8; MAX_PLAYERS]>,
    /// For each player, the worth and the number of the runs that only they have marks in.
    worths: [i32; MAX_PLAYERS],
    held: [i32; MAX_PLAYERS],
    untouched: i32,
}

impl Lines {
    pub fn new(grid: Grid) -> Self {
        let (mut through, mut runs) = (vec![Vec::new(); grid.cell_count()], Vec::new());
        for cells in grid.runs() {
            let mut run = Run::default();
            for cell in cells {
                through[cell].push(runs.len() as u16);
                run.empty ^= cell as u16;
            }
            runs.push(run);
        }
        Self {
            in_a_row: grid.in_a_row,
            through: through.into(),
            untouched: runs.len() as i32,
            runs,
            completions: vec![[0; MAX_PLAYERS]; grid.cell_count()],
            worths: [0; MAX_PLAYERS],
            held: [0; MAX_PLAYERS],
        }
    }

    pub fn add(&mut self, cell: usize, player: usize) {
        self.change(cell, 1 << (8 * player));
    }

    pub fn remove(&mut self, cell: usize, player: usize) {
        self.change(cell, -1 << (8 * player));
    }

    /// Whether a mark on this empty cell would make a line.
    pub fn completes(&self, cell: usize, player: usize) -> bool {
        self.completions[cell][player] > 0
    }

    /// Whether some run has no other player's mark.
    pub fn has_room_for(&self, player: usize) -> bool {
        self.untouched + self.held[player] > 0
    }

    pub fn worth(&self, player: usize) -> i32 {
        self.worths[player]
    }

    /// What the player's runs through this empty cell would be worth with a mark on it.
    pub fn promise(&self, cell: usize, player: usize) -> i32 {
        let runs = self.through[cell]
            .iter()
            .map(|&run| self.runs[usize::from(run)]);
        let counts = runs.filter_map(|run| run.count_of(player));
        counts.map(|count| WORTH[self.in_a_row - 1 - count]).sum()
    }

    fn change(&mut self, cell: usize, marks: i32) {
        for place in 0..self.through[cell].len() {
            let index = usize::from(self.through[cell][place]);
            let old = self.runs[index];
            self.runs[index] = Run {
                counts: old.counts.wrapping_add_signed(marks),
                empty: old.empty ^ cell as u16,
            };
            self.count(old, -1);
            self.count(self.runs[index], 1);
        }
    }

    /// Adds a run to the totals, or takes it out.
    #[inline(always)]
    fn count(&mut self, run: Run, sign: i8) {
        if run.counts == 0 {
            self.untouched += i32::from(sign);
            return;
        }
        let player = run.counts.trailing_zeros() as usize / 8;
        let Some(count) = run.count_of(player) else {
            return;
        };
        self.held[player] += i32::from(sign);
        self.worths[player] += i32::from(sign) * WORTH[self.in_a_row - count];
        if count + 1 == self.in_a_row {
            let runs = &mut self.completions[usize::from(run.empty)][player];
            *runs = runs.wrapping_add_signed(sign);
        }
    }
}
