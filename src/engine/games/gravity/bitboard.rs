//! Bitboards for four in a row between two players. Bits run column by column from the bottom, with
//! a spare bit on top of each column so that no line wraps round. A cell's bit is its *place*.

use crate::engine::kernel::Grid;
use crate::engine::kernel::bits::has_several;

/// A position must leave room in its word for the solver's result.
pub const MAX_BITS: usize = 56;

/// The shape of the board.
#[derive(Clone, Copy)]
pub struct Frame {
    width: usize,
    pub height: usize,
    bottom: u64,
    pub cells: u64,
    /// The top row, and every second row down from it.
    pub alternate_rows: u64,
    /// For each place, how many runs of four pass through it, and its mirror image from left to
    /// right.
    pub runs_through: [u8; 64],
    images: [u8; 64],
}

impl Frame {
    pub fn new(grid: Grid) -> Option<Self> {
        let Grid { width, height, .. } = grid;
        if grid.in_a_row != 4 || width * (height + 1) > MAX_BITS {
            return None;
        }
        let bottom: u64 = (0..width).map(|column| 1 << (column * (height + 1))).sum();
        let mut frame = Self {
            width,
            height,
            bottom,
            cells: bottom * ((1 << height) - 1),
            alternate_rows: (0..height).rev().step_by(2).map(|row| bottom << row).sum(),
            runs_through: [0; 64],
            images: [0; 64],
        };
        for cell in grid.runs().flatten() {
            frame.runs_through[frame.place(cell)] += 1;
        }
        for cell in 0..grid.cell_count() {
            frame.images[frame.place(cell)] = frame.place(grid.image(cell, 1)) as u8;
        }
        Some(frame)
    }

    /// The place of a cell's index.
    pub fn place(&self, cell: usize) -> usize {
        cell % self.width * (self.height + 1) + self.height - 1 - cell / self.width
    }

    /// The shifts to the next cell across, and along each diagonal.
    fn steps(&self) -> [usize; 3] {
        [self.height + 1, self.height, self.height + 2]
    }

    pub fn playable(&self, taken: u64) -> u64 {
        (taken + self.bottom) & self.cells
    }

    /// The cells that would make four with these marks. Some may be taken, or off the board.
    fn completing(&self, marks: u64) -> u64 {
        let mut cells = marks << 1 & marks << 2 & marks << 3;
        for step in self.steps() {
            let (before, after) = (marks << step, marks >> step);
            let (two_before, two_after) = (before & before << step, after & after >> step);
            cells |= two_before & (two_before << step | after)
                | two_after & (two_after >> step | before);
        }
        cells
    }

    pub fn has_line(&self, marks: u64) -> bool {
        let starts = |step: usize| {
            let pairs = marks & marks >> step;
            pairs & pairs >> (2 * step)
        };
        self.steps()
            .into_iter()
            .fold(starts(1), |all, step| all | starts(step))
            != 0
    }

    /// In each column, the cells up to and including the lowest of `cells`. A column with none of
    /// them is whole.
    pub fn up_to(&self, cells: u64) -> u64 {
        let stops = cells | self.bottom << self.height;
        ((stops - self.bottom) ^ stops) & self.cells
    }
}

#[derive(Clone, Copy, Default)]
pub struct Position {
    /// The mover's marks, and everyone's.
    pub own: u64,
    pub taken: u64,
    /// `own` and `taken`, flipped left to right.
    mirrored: [u64; 2],
    /// The mover's winning cells, and the opponent's.
    pub own_threats: u64,
    pub threats: u64,
}

impl Position {
    pub fn after(&self, frame: &Frame, place: usize) -> Self {
        let (bit, [own_image, taken_image]) = (1 << place, self.mirrored);
        let taken = self.taken | bit;
        Self {
            own: self.own ^ self.taken,
            taken,
            mirrored: [
                own_image ^ taken_image,
                taken_image | 1 << frame.images[place % 64],
            ],
            own_threats: self.threats & !bit,
            threats: frame.completing(self.own | bit) & frame.cells & !taken,
        }
    }

    /// The moves that do not let the opponent win at once.
    pub fn safe_moves(&self, frame: &Frame) -> u64 {
        let playable = frame.playable(self.taken);
        let moves = match playable & self.threats {
            0 => playable,
            blocks if has_several(blocks) => 0,
            block => block,
        };
        moves & !(self.threats >> 1)
    }

    /// A key that no two positions share, except mirror images.
    pub fn key(&self) -> u64 {
        let [own, taken] = self.mirrored;
        (self.own + self.taken).min(own + taken)
    }
}
