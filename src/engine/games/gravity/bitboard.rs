//! Bitboards for four in a row between two players. Bits run column by column from the bottom, with
//! a spare bit on top of each column so that no line wraps round. A cell's bit is its *place*.

use crate::engine::kernel::Grid;
use crate::engine::kernel::bits::{has_several, ones};

/// The most bits that a board may take, as its keys must fit the table's entries.
pub const MAX_BITS: usize = 56;
/// A column has at least three cells and a spare bit.
pub const MAX_COLUMNS: usize = MAX_BITS / 4;

/// The shape of the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Frame {
    pub width: usize,
    pub height: usize,
    bottom: u64,
    pub cells: u64,
    /// The top row, and every second row down from it.
    pub alternate_rows: u64,
}

impl Frame {
    pub const STANDARD: Self = Self::sized(7, 6);

    pub fn new(grid: Grid) -> Option<Self> {
        let fits = grid.in_a_row == 4 && grid.width * (grid.height + 1) <= MAX_BITS;
        fits.then(|| Self::sized(grid.width, grid.height))
    }

    const fn sized(width: usize, height: usize) -> Self {
        let bottom = ((1 << (width * (height + 1))) - 1) / ((2 << height) - 1);
        Self {
            width,
            height,
            bottom,
            cells: bottom * ((1 << height) - 1),
            alternate_rows: bottom * (0xaaaa_aaaa_aaaa_aaaa >> (64 - height)),
        }
    }

    /// The place of a cell's index.
    pub fn place(&self, cell: usize) -> usize {
        cell % self.width * (self.height + 1) + self.height - 1 - cell / self.width
    }

    pub fn column_of(&self, place: usize) -> usize {
        place / (self.height + 1)
    }

    /// The cells of one column.
    pub fn column(&self, column: usize) -> u64 {
        ((1 << self.height) - 1) << (column * (self.height + 1))
    }

    /// The shifts to the next cell across, and along each diagonal.
    fn steps(&self) -> [usize; 3] {
        [self.height + 1, self.height, self.height + 2]
    }

    pub fn playable(&self, taken: u64) -> u64 {
        (taken + self.bottom) & self.cells
    }

    /// The free cells that would make four with these marks.
    #[inline(always)]
    fn completing(&self, marks: u64, taken: u64) -> u64 {
        let mut cells = marks << 1 & marks << 2 & marks << 3;
        for step in self.steps() {
            let (before, after) = (marks << step, marks >> step);
            let (two_before, two_after) = (before & before << step, after & after >> step);
            cells |= two_before & (two_before << step | after)
                | two_after & (two_after >> step | before);
        }
        cells & self.cells & !taken
    }

    /// Includes every playable cell on which a mark would leave a new winning cell.
    #[inline(always)]
    pub fn threatening(&self, marks: u64, free: u64) -> u64 {
        let mut cells = marks << 1 & marks << 2;
        for step in self.steps() {
            let [a, b, c, d] = [0, 1, 2, 3].map(|far| marks >> (far * step));
            let starts = starts(marks | free, step) & ((a | b) & (c | d) | a & b | c & d);
            let halves = starts | starts << step;
            cells |= halves | halves << (2 * step);
        }
        cells
    }

    #[inline(always)]
    pub fn has_line(&self, marks: u64) -> bool {
        let steps = self.steps().into_iter();
        steps.fold(starts(marks, 1), |all, step| all | starts(marks, step)) != 0
    }

    /// In each column, the cells up to and including the lowest of `cells`. A column with none of
    /// them is whole.
    pub fn up_to(&self, cells: u64) -> u64 {
        let stops = cells | self.bottom << self.height;
        ((stops - self.bottom) ^ stops) & self.cells
    }

    /// The bits, flipped left to right.
    pub fn mirrored(&self, bits: u64) -> u64 {
        let stride = self.height + 1;
        (0..self.width).fold(0, |image, column| {
            image << stride | bits >> (column * stride) & ((1 << stride) - 1)
        })
    }
}

/// The first cell of each run of four marks in one direction.
#[inline(always)]
fn starts(marks: u64, step: usize) -> u64 {
    let pairs = marks & marks >> step;
    pairs & pairs >> (2 * step)
}

#[derive(Clone, Copy)]
pub struct Position {
    /// The mover's marks, and everyone's.
    pub own: u64,
    pub taken: u64,
    /// The mover's winning cells, and the opponent's.
    pub own_threats: u64,
    pub threats: u64,
    /// The number of free cells.
    pub room: i32,
}

impl Position {
    pub fn new(frame: &Frame, own: u64, taken: u64) -> Self {
        Self {
            own,
            taken,
            own_threats: frame.completing(own, taken),
            threats: frame.completing(own ^ taken, taken),
            room: (frame.cells & !taken).count_ones() as i32,
        }
    }

    #[inline(always)]
    pub fn after(&self, frame: &Frame, place: usize) -> Self {
        let bit = 1 << place;
        Self {
            own: self.own ^ self.taken,
            taken: self.taken | bit,
            own_threats: self.threats & !bit,
            threats: frame.completing(self.own | bit, self.taken | bit),
            room: self.room - 1,
        }
    }

    pub fn can_win_at_once(&self, frame: &Frame) -> bool {
        frame.playable(self.taken) & self.own_threats != 0
    }

    /// The moves that do not let the opponent win at once.
    #[inline(always)]
    pub fn safe_moves(&self, frame: &Frame) -> u64 {
        let playable = frame.playable(self.taken);
        let moves = match playable & self.threats {
            0 => playable,
            blocks if has_several(blocks) => 0,
            block => block,
        };
        moves & !(self.threats >> 1)
    }

    /// Those of the moves that may make or uncover a winning cell, or leave the opponent none that
    /// is safe.
    #[inline(always)]
    pub fn loud_moves(&self, frame: &Frame, moves: u64) -> u64 {
        let under_threats = self.own_threats >> 1;
        match has_several(frame.playable(self.taken) & !under_threats) {
            true => {
                moves & (frame.threatening(self.own, frame.cells & !self.taken) | under_threats)
            }
            false => moves,
        }
    }

    /// Whether a mover who cannot win at once has a move that leaves no safe reply.
    #[inline(always)]
    pub fn can_win_in_three(&self, frame: &Frame) -> bool {
        let moves = self.loud_moves(frame, self.safe_moves(frame));
        self.room > 2 && ones(moves).any(|place| self.after(frame, place).safe_moves(frame) == 0)
    }

    /// A key that no two positions share. Each column's bits depend on that column alone.
    pub fn key(&self) -> u64 {
        self.own + self.taken
    }

    /// The key of the position after a move.
    pub fn key_after(&self, place: usize) -> u64 {
        (self.own ^ self.taken) + (self.taken | 1 << place)
    }

    /// The score of a win by the mark that is made `plies` moves from now, or 0 if the board is
    /// full before that.
    pub fn win_in(&self, plies: i32) -> i32 {
        (self.room - plies + 2).max(0) / 2
    }

    /// The last ply at which a line decides whether the mover reaches a score.
    pub fn plies_to(&self, score: i32) -> i32 {
        match score {
            1.. => (self.room + 1) / 2 * 2 + 1 - 2 * score,
            _ => self.room / 2 * 2 + 2 * score,
        }
    }
}
