//! The engine's own position: mark counts for every stretch of K cells, kept up move by move.

use crate::rules::{Player, Position, Settings};

/// Each further mark in an open stretch is worth this many times the last, so that one long
/// line outweighs several short ones.
const GROWTH_PER_MARK: i32 = 4;

/// K cells in a row, and so one way to win.
#[derive(Clone, Copy, Default)]
struct Stretch {
    marks: [u8; Player::COUNT],
    filled: u8,
}

impl Stretch {
    /// Whether nobody else has a mark here.
    fn is_open_to(self, player: Player) -> bool {
        self.marks[player.index()] == self.filled
    }
}

/// Cells are indices here.
pub(super) struct Lines {
    settings: Settings,
    turn: usize,
    taken: Vec<bool>,
    stretches: Vec<Stretch>,
    stretches_through: Vec<Vec<usize>>,
}

impl Lines {
    pub fn new(position: &Position) -> Self {
        let board = position.settings().board();
        let mut lines = Self {
            settings: position.settings(),
            turn: 0,
            taken: vec![false; board.cell_count()],
            stretches: Vec::new(),
            stretches_through: vec![Vec::new(); board.cell_count()],
        };
        for stretch in board.stretches() {
            for cell in stretch {
                lines.stretches_through[board.offset(cell)].push(lines.stretches.len());
            }
            lines.stretches.push(Stretch::default());
        }
        for &cell in position.moves() {
            lines.place(board.offset(cell));
        }
        lines
    }

    pub fn mover(&self) -> Player {
        self.settings.mover(self.turn)
    }

    pub fn cell_count(&self) -> usize {
        self.taken.len()
    }

    pub fn free_count(&self) -> usize {
        self.cell_count() - self.turn
    }

    pub fn is_free(&self, cell: usize) -> bool {
        !self.taken[cell]
    }

    /// Whether `player` would win by taking this free cell.
    pub fn wins(&self, cell: usize, player: Player) -> bool {
        let one_short = self.settings.in_a_row() - 1;
        self.through(cell)
            .any(|s| usize::from(s.marks[player.index()]) == one_short)
    }

    /// An estimate of what this free cell is worth to the mover: lines made longer, and
    /// opponents' lines spoilt.
    pub fn gain(&self, cell: usize) -> i32 {
        let mover = self.mover();
        let gain_in = |stretch: Stretch| {
            let worth = GROWTH_PER_MARK.pow(stretch.filled.into());
            if stretch.is_open_to(mover) {
                worth * (GROWTH_PER_MARK - 1)
            } else if stretch.marks.contains(&stretch.filled) {
                worth
            } else {
                0
            }
        };
        self.through(cell).map(gain_in).sum()
    }

    pub fn place(&mut self, cell: usize) {
        self.count_mark(cell, 1);
        self.turn += 1;
    }

    /// Takes back the last mark, which is at `cell`.
    pub fn lift(&mut self, cell: usize) {
        self.turn -= 1;
        self.count_mark(cell, -1);
    }

    fn count_mark(&mut self, cell: usize, change: i8) {
        let player = self.mover().index();
        self.taken[cell] = change > 0;
        for &index in &self.stretches_through[cell] {
            let stretch = &mut self.stretches[index];
            stretch.marks[player] = stretch.marks[player].wrapping_add_signed(change);
            stretch.filled = stretch.filled.wrapping_add_signed(change);
        }
    }

    fn through(&self, cell: usize) -> impl Iterator<Item = Stretch> {
        self.stretches_through[cell]
            .iter()
            .map(|&index| self.stretches[index])
    }
}
