//! Whoever makes a line loses. The game is a race to keep cells that are safe to play.

use super::lines::Lines;
use crate::engine::generic::{Known, Ranked, State, Tree};
use crate::engine::kernel::bits::mix;
use crate::engine::kernel::{CellSet, Grid};

/// The worth of each cell that only one of the players can take without making a line.
const SAFE_CELL: i32 = 100;
const PROVABLE_CELLS: usize = 22;

pub struct Misere {
    grid: Grid,
    lines: Lines,
    free: CellSet,
    mover: usize,
    /// The moves so far, each with whether it made a line.
    moves: Vec<(usize, bool)>,
    /// The position's hash under each symmetry of the board.
    keys: Vec<u64>,
    /// The Zobrist keys of each cell and player, one for each symmetry.
    mark_keys: Vec<[Vec<u64>; 2]>,
}

impl Misere {
    pub fn new(grid: Grid, first: usize) -> Self {
        let keys_of = |cell, player| {
            let images = grid.symmetries().map(|flips| grid.image(cell, flips));
            images
                .map(|image| mix((1 + 2 * image + player) as u64))
                .collect()
        };
        Self {
            grid,
            lines: Lines::new(grid),
            free: (0..grid.cell_count()).collect(),
            mover: first,
            moves: Vec::new(),
            keys: grid.symmetries().map(|_| 0).collect(),
            mark_keys: (0..grid.cell_count())
                .map(|cell| [0, 1].map(|player| keys_of(cell, player)))
                .collect(),
        }
    }

    /// A board whose marks need not have been made in turn.
    pub fn set_up(grid: Grid, owners: &[Option<usize>], mover: usize) -> Self {
        let mut state = Self::new(grid, mover);
        for (cell, &owner) in owners.iter().enumerate() {
            if let Some(owner) = owner {
                state.mover = owner;
                state.make(cell);
            }
        }
        Self { mover, ..state }
    }

    fn safe_cells(&self, player: usize) -> impl Iterator<Item = usize> {
        self.free
            .iter()
            .filter(move |&cell| !self.lines.completes(cell, player))
    }

    fn toggle(&mut self, cell: usize) {
        self.free.toggle(cell);
        for (key, mark) in self.keys.iter_mut().zip(&self.mark_keys[cell][self.mover]) {
            *key ^= mark;
        }
    }
}

impl Tree for Misere {
    fn mover(&self) -> usize {
        self.mover
    }

    fn moves_left(&self) -> usize {
        self.grid.cell_count() - self.moves.len()
    }

    fn key(&self) -> u64 {
        mix(self.keys.iter().copied().min().unwrap_or(0) ^ 1)
    }

    fn make(&mut self, cell: usize) {
        self.moves
            .push((cell, self.lines.completes(cell, self.mover)));
        self.lines.add(cell, self.mover);
        self.toggle(cell);
        self.mover ^= 1;
    }

    fn unmake(&mut self) {
        if let Some((cell, _)) = self.moves.pop() {
            self.mover ^= 1;
            self.lines.remove(cell, self.mover);
            self.toggle(cell);
        }
    }

    fn known(&self) -> Option<Known> {
        let (winner, plies) = match self.moves.last() {
            Some((_, true)) => (self.mover, 0),
            _ if self.moves_left() == 0 => return Some(Known::Draw),
            _ if self.safe_cells(self.mover).next().is_none() => (self.mover ^ 1, 1),
            _ => return None,
        };
        Some(Known::Win { winner, plies })
    }

    fn list(&self, moves: &mut Vec<Ranked>) {
        let mut has_a_pass = false;
        for cell in self.safe_cells(self.mover) {
            let [own, other] = [0, 1].map(|turns| self.lines.promise(cell, self.mover ^ turns));
            // Cells in nobody's line are all alike.
            if own + other > 0 || !std::mem::replace(&mut has_a_pass, true) {
                moves.push((-2 * own - other, cell));
            }
        }
    }

    fn can_win(&self, player: usize) -> bool {
        self.lines.has_room_for(player ^ 1)
    }
}

impl State for Misere {
    const SCORE_SCALE: i32 = 64;
    const SETS_TRAPS: bool = false;

    fn legal_moves(&self) -> Vec<usize> {
        self.free.iter().collect()
    }

    fn winning_cells(&self, _: usize) -> Vec<usize> {
        Vec::new()
    }

    fn estimate(&self, player: usize) -> i32 {
        let eval =
            |player| SAFE_CELL * self.safe_cells(player).count() as i32 - self.lines.worth(player);
        eval(player) - eval(player ^ 1)
    }

    /// A line of one's own is to be shunned, and the opponent's is best left for them.
    fn glance(&self, cell: usize, player: usize) -> i32 {
        -self.lines.promise(cell, player) / if player == self.mover { 1 } else { 4 }
    }

    fn is_small(&self) -> bool {
        self.moves_left() <= PROVABLE_CELLS
    }
}
