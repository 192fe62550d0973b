//! Each player keeps only their newest K marks.

mod table;

use super::lines::Lines;
use crate::engine::generic::{Known, Ranked, State, Tree};
use crate::engine::kernel::Grid;
use crate::engine::kernel::bits::{mix, ones};

const PROVABLE_MOVES: usize = 14;
/// Brings the worth of lines to the scale of estimates.
const LINE_WEIGHT: i32 = 3;

pub struct Vanish {
    grid: Grid,
    first: usize,
    move_limit: usize,
    /// The lines leave out a mark that will be gone when its player next moves, as it is in no line
    /// to come.
    lines: Lines,
    /// The free cells, one bit each.
    free: u64,
    moves: Vec<usize>,
    is_won: bool,
}

impl Vanish {
    pub fn new(grid: Grid, first: usize, move_limit: usize) -> Self {
        Self {
            grid,
            first,
            move_limit,
            lines: Lines::new(grid),
            free: (1 << grid.cell_count()) - 1,
            moves: Vec::new(),
            is_won: false,
        }
    }

    /// The mark that the mover made `turns` of their own turns ago.
    fn earlier(&self, turns: usize) -> Option<usize> {
        Some(self.moves[self.moves.len().checked_sub(2 * turns)?])
    }

    /// The cells that this move fills and frees.
    fn changes(&self, cell: usize) -> u64 {
        1 << cell | self.earlier(self.grid.in_a_row).map_or(0, |gone| 1 << gone)
    }

    fn completing(&self, player: usize) -> impl Iterator<Item = usize> {
        ones(self.free).filter(move |&cell| self.lines.completes(cell, player))
    }

    fn is_tabled(&self) -> bool {
        self.grid.cell_count() == table::CELLS
    }
}

impl Tree for Vanish {
    fn mover(&self) -> usize {
        (self.first + self.moves.len()) % 2
    }

    fn moves_left(&self) -> usize {
        self.move_limit - self.moves.len()
    }

    fn key(&self) -> u64 {
        let marks = self.moves.iter().rev().take(2 * self.grid.in_a_row);
        marks.fold(1 + self.moves.len() as u64, |key, &cell| {
            mix(key.rotate_left(8) ^ cell as u64)
        })
    }

    fn make(&mut self, cell: usize) {
        let mover = self.mover();
        self.is_won = self.lines.completes(cell, mover);
        self.lines.add(cell, mover);
        if let Some(fading) = self.earlier(self.grid.in_a_row - 1) {
            self.lines.remove(fading, mover);
        }
        self.free ^= self.changes(cell);
        self.moves.push(cell);
    }

    fn unmake(&mut self) {
        let Some(cell) = self.moves.pop() else {
            return;
        };
        self.lines.remove(cell, self.mover());
        if let Some(fading) = self.earlier(self.grid.in_a_row - 1) {
            self.lines.add(fading, self.mover());
        }
        self.free ^= self.changes(cell);
        self.is_won = false;
    }

    fn known(&self) -> Option<Known> {
        let plies = match self.moves.last_chunk() {
            _ if self.is_won => 0,
            _ if self.moves_left() == 0 => return Some(Known::Draw),
            Some(marks) if self.is_tabled() => match table::plies_to_end(marks) {
                Some(plies) if plies <= self.moves_left() => plies,
                _ => return Some(Known::Draw),
            },
            _ => self.completing(self.mover()).next().map(|_| 1)?,
        };
        // Whoever moves last has won.
        let winner = (self.mover() + plies + 1) % 2;
        Some(Known::Win { winner, plies })
    }

    fn list(&self, moves: &mut Vec<Ranked>) {
        let (mover, other) = (self.mover(), self.mover() ^ 1);
        let block = self
            .completing(other)
            .next()
            .filter(|_| self.moves_left() > 1);
        let priority = |cell| self.lines.promise(cell, mover) + self.lines.promise(cell, other);
        moves.extend(
            ones(block.map_or(self.free, |cell| 1 << cell)).map(|cell| (priority(cell), cell)),
        );
    }

    fn can_win(&self, _: usize) -> bool {
        true
    }
}

impl State for Vanish {
    fn legal_moves(&self) -> Vec<usize> {
        ones(self.free).collect()
    }

    fn winning_cells(&self, player: usize) -> Vec<usize> {
        self.completing(player).collect()
    }

    fn estimate(&self, player: usize) -> i32 {
        LINE_WEIGHT * (self.lines.worth(player) - self.lines.worth(player ^ 1))
    }

    fn glance(&self, cell: usize, player: usize) -> i32 {
        self.lines.promise(cell, player)
    }

    fn is_small(&self) -> bool {
        self.is_tabled() || self.moves_left() <= PROVABLE_MOVES
    }
}
