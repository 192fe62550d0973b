//! Which points renju forbids to Black. The rules and the engine both ask here.
//!
//! A point is its index, `row * 15 + column`.

use crate::error::Foul;

pub(super) const SIDE: usize = 15;
const FIVE: u32 = 5;
/// What one step along each of the four directions adds to an index.
const STEPS: [usize; 4] = [1, SIDE, SIDE + 1, SIDE - 1];
/// A foul needs this many black stones in the lines through its point.
const FEWEST_STONES: u32 = 4;

/// Every row, column and diagonal, with a bit for each point.
type Strips = [[u16; 32]; 4];

/// Black's stones and the free points of a renju board.
#[derive(Clone, Copy)]
pub(crate) struct Goban {
    black: Strips,
    free: Strips,
}

impl Default for Goban {
    fn default() -> Self {
        const EMPTY: Goban = {
            let (mut free, mut index) = ([[0; 32]; 4], 0);
            while index < 4 * SIDE * SIDE {
                let (strip, bit) = places(index / 4)[index % 4];
                free[index % 4][strip] |= 1 << bit;
                index += 1;
            }
            let black = [[0; 32]; 4];
            Goban { black, free }
        };
        EMPTY
    }
}

impl Goban {
    /// Adds a stone, or removes it.
    pub fn toggle(&mut self, point: usize, is_black: bool) {
        for (direction, (strip, bit)) in places(point).into_iter().enumerate() {
            self.free[direction][strip] ^= 1 << bit;
            self.black[direction][strip] ^= u16::from(is_black) << bit;
        }
    }

    /// The board with one more stone.
    pub fn with(mut self, point: usize, is_black: bool) -> Self {
        self.toggle(point, is_black);
        self
    }

    /// The rule that a black stone on this free point would break.
    pub fn foul(&self, point: usize) -> Option<Foul> {
        Some(self.judge(point)?.0)
    }

    /// The point, and the stones with which it would make its foul.
    pub fn stones_of_foul(&self, point: usize) -> Vec<usize> {
        let (shapes, mut points) = (self.judge(point).map(|it| it.1), vec![point]);
        for (shape, step) in shapes.unwrap_or_default().into_iter().zip(STEPS) {
            let bits = (0..=2 * MIDDLE).filter(|&bit| bit != MIDDLE && shape >> bit & 1 != 0);
            points.extend(bits.map(|bit| along(point, step, bit)));
        }
        points
    }

    /// Whether a free point is sure to be allowed after Black's next stone, wherever that goes.
    pub fn stays_allowed(&self, point: usize) -> bool {
        let stones = self.lines(point).map(Line::stones_in_reach);
        stones.iter().sum::<u32>() + 1 < FEWEST_STONES
    }

    /// A foul, with the stones that it has along each direction.
    fn judge(&self, point: usize) -> Option<(Foul, [u32; 4])> {
        let lines = self.lines(point);
        if lines.iter().any(|line| line.length() == FIVE) {
            return None;
        }
        if lines.iter().any(|line| line.length() > FIVE) {
            let overlines = lines.map(|line| line.run() * u32::from(line.length() > FIVE));
            return Some((Foul::Overline, overlines));
        }
        if lines.iter().map(|line| line.fours()).sum::<usize>() > 1 {
            let stones =
                |line: Line| line.fives().fold(0, |all, five| all | five.run()) & line.black;
            return Some((Foul::DoubleFour, lines.map(stones)));
        }
        let may_be_three = |line: &&Line| line.open_fours().next().is_some();
        if lines.iter().filter(may_be_three).count() < 2 {
            return None;
        }
        let after = self.with(point, true);
        let threes = [0, 1, 2, 3].map(|direction| {
            let line = lines[direction];
            let mut fours = line.open_fours();
            let real = fours.find(|&bit| after.makes_four(along(point, STEPS[direction], bit)));
            real.map_or(0, |bit| line.with(bit).run() & line.black)
        });
        let count = threes.iter().filter(|&&stones| stones != 0).count();
        (count > 1).then_some((Foul::DoubleThree, threes))
    }

    /// Whether a stone here, which fills an open four, would be just that: neither a foul, nor a
    /// five along another line.
    fn makes_four(&self, point: usize) -> bool {
        self.lines(point).iter().all(|line| line.length() != FIVE) && self.judge(point).is_none()
    }

    /// The lines through a free point, once Black has played there.
    fn lines(&self, point: usize) -> [Line; 4] {
        let places = places(point);
        [0, 1, 2, 3].map(|direction| {
            let (strip, bit) = places[direction];
            let around = |strips: &Strips| u32::from(strips[direction][strip]) << MIDDLE >> bit;
            let (black, free) = (around(&self.black), around(&self.free));
            Line { black, free }.with(MIDDLE)
        })
    }
}

/// A point's strip in each direction, and its bit there.
const fn places(point: usize) -> [(usize, usize); 4] {
    let (column, row) = (point % SIDE, point / SIDE % SIDE);
    [
        (row, column),
        (column, row),
        (column + SIDE - 1 - row, row),
        (column + row, row),
    ]
}

/// The point at this bit of a line through `point`.
fn along(point: usize, step: usize, bit: u32) -> usize {
    point + step * bit as usize - step * MIDDLE as usize
}

/// The bit of the point that a [`Line`] is about. Five points on either side decide its shape.
const MIDDLE: u32 = 5;

/// Part of one strip, whose middle point is black.
#[derive(Clone, Copy)]
struct Line {
    black: u32,
    free: u32,
}

impl Line {
    fn with(self, bit: u32) -> Self {
        Self {
            black: self.black | 1 << bit,
            free: self.free & !(1 << bit),
        }
    }

    /// The unbroken run of black stones through the middle.
    fn run(self) -> u32 {
        run_of(self.black)
    }

    fn length(self) -> u32 {
        let (before, after) = beside_middle(self.black);
        before + 1 + after
    }

    /// The free points at the ends of that run.
    fn ends(self) -> impl Iterator<Item = u32> {
        let (before, after) = beside_middle(self.black);
        let ends = [MIDDLE.checked_sub(before + 1), Some(MIDDLE + after + 1)];
        (ends.into_iter().flatten()).filter(move |bit| self.free >> bit & 1 != 0)
    }

    /// Each way to make exactly five with one more stone.
    fn fives(self) -> impl Iterator<Item = Self> {
        let longer = self.ends().map(move |bit| self.with(bit));
        longer.filter(|line| line.length() == FIVE)
    }

    fn is_open_four(self) -> bool {
        self.length() == FIVE - 1 && self.fives().count() == 2
    }

    /// One line can hold two fours, as in `X.XXX.X`. An open four is only one.
    fn fours(self) -> usize {
        self.fives().count() - usize::from(self.is_open_four())
    }

    /// The points on which one more stone would make an open four.
    fn open_fours(self) -> impl Iterator<Item = u32> {
        self.ends()
            .filter(move |&bit| self.with(bit).is_open_four())
    }

    /// The other black stones that neither a white stone nor an edge cuts off from the middle.
    fn stones_in_reach(self) -> u32 {
        (self.black & run_of(self.black | self.free)).count_ones() - 1
    }
}

/// How many set bits, up to five, lie just before the middle and just after it.
fn beside_middle(bits: u32) -> (u32, u32) {
    let before = (bits << (u32::BITS - MIDDLE)).leading_ones();
    (before, (bits >> (MIDDLE + 1)).trailing_ones().min(MIDDLE))
}

fn run_of(bits: u32) -> u32 {
    let (before, after) = beside_middle(bits);
    ((1 << (before + 1 + after)) - 1) << (MIDDLE - before)
}
