//! The prospect of a mark along one line, for every way that the line can look.
//!
//! No shape is listed: each is worked out from the cells that would complete it, for any K.

use std::sync::OnceLock;

use super::super::bits::ones;
use super::super::grid::LONGEST_LINE;
use super::Prospect;

/// A shape's promise, by the marks that it still lacks: closed, then open. Each mark about triples
/// it, and an open shape is worth about a closed one with a mark more.
const PROMISE: [[u16; 2]; LONGEST_LINE] = [
    [2000, 2000],
    [200, 450],
    [80, 220],
    [26, 70],
    [8, 20],
    [2, 6],
    [1, 2],
    [0, 0],
];

/// The cells to one side of a free cell that a player could still use, at most K - 1 of them.
/// The nearest is the lowest bit, set for the player's own mark. One more bit marks the end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Side(u8);

impl Side {
    pub fn empty(length: usize) -> Self {
        Self(1 << length)
    }

    pub fn with_own_mark(self, distance: usize) -> Self {
        Self(self.0 | 1 << (distance - 1))
    }

    pub fn blocked(self, distance: usize) -> Self {
        let end = 1 << (distance - 1);
        Self(self.0 & (end - 1) | end)
    }

    pub fn length(self) -> usize {
        self.0.ilog2() as usize
    }

    fn free_distances(self) -> impl Iterator<Item = usize> {
        ones(!u64::from(self.0) & ((1 << self.length()) - 1)).map(|bit| bit + 1)
    }

    /// The player's marks that touch the cell without a gap.
    fn run(self) -> usize {
        self.length().min(self.0.trailing_ones() as usize)
    }
}

/// What a line is, once the mark is made.
#[derive(Clone, Copy, Default)]
struct Shape {
    lacking: u8,
    /// One mark short, it has two winning cells. Further off, one mark makes it an open shape.
    is_open: bool,
}

pub struct Shapes {
    in_a_row: usize,
    prospects: Vec<Prospect>,
}

impl Shapes {
    pub fn of(in_a_row: usize) -> &'static Self {
        static ALL: [OnceLock<Shapes>; LONGEST_LINE + 1] =
            [const { OnceLock::new() }; LONGEST_LINE + 1];
        ALL[in_a_row].get_or_init(|| Self::new(in_a_row))
    }

    pub fn prospect(&self, sides: [Side; 2]) -> Prospect {
        self.prospects[self.index(sides)]
    }

    /// The side and distance of each cell that would complete the line after the mark.
    pub fn winning_cells(&self, sides: [Side; 2]) -> impl Iterator<Item = (usize, usize)> {
        free_cells(sides).filter(move |&(side, d)| self.is_line(with_mark(sides, side, d)))
    }

    fn new(in_a_row: usize) -> Self {
        let count = 1 << (2 * in_a_row);
        let mut table = Self {
            in_a_row,
            prospects: vec![Prospect::default(); count],
        };
        let mut shapes = vec![Shape::default(); count];
        // A mark raises the index, so what a shape can become is known before the shape is.
        for index in (0..count).rev() {
            let sides = [index >> in_a_row, index % (1 << in_a_row)].map(|bits| Side(bits as u8));
            if sides.contains(&Side(0)) {
                continue;
            }
            let ways = (sides[0].length() + sides[1].length() + 2).saturating_sub(in_a_row);
            if ways > 0 {
                shapes[index] = table.shape(sides, &shapes);
                table.prospects[index] = shapes[index].prospect(ways as u16);
            }
        }
        table
    }

    fn shape(&self, sides: [Side; 2], known: &[Shape]) -> Shape {
        if self.is_line(sides) {
            return Shape::default();
        }
        let (mut nearest, mut count, mut is_open) = (u8::MAX, 0, false);
        for (side, distance) in free_cells(sides) {
            let next = known[self.index(with_mark(sides, side, distance))];
            if next.lacking < nearest {
                (nearest, count, is_open) = (next.lacking, 0, false);
            }
            if next.lacking == nearest {
                count += 1;
                is_open |= next.is_open;
            }
        }
        Shape {
            lacking: nearest + 1,
            is_open: if nearest == 0 { count > 1 } else { is_open },
        }
    }

    fn is_line(&self, [before, after]: [Side; 2]) -> bool {
        before.run() + 1 + after.run() >= self.in_a_row
    }

    fn index(&self, [before, after]: [Side; 2]) -> usize {
        usize::from(before.0) << self.in_a_row | usize::from(after.0)
    }
}

impl Shape {
    /// `ways` counts the runs of K cells that there is room for, which favours the middle.
    fn prospect(self, ways: u16) -> Prospect {
        let Self { lacking, is_open } = self;
        let promise = PROMISE[usize::from(lacking)][usize::from(is_open)] + ways;
        let winning_cells = u8::from(lacking == 1) * (1 + u8::from(is_open));
        Prospect::new(
            promise,
            lacking == 2 && is_open,
            winning_cells,
            lacking == 0,
        )
    }
}

fn free_cells(sides: [Side; 2]) -> impl Iterator<Item = (usize, usize)> {
    (0..2).flat_map(move |side| sides[side].free_distances().map(move |d| (side, d)))
}

fn with_mark(mut sides: [Side; 2], side: usize, distance: usize) -> [Side; 2] {
    sides[side] = sides[side].with_own_mark(distance);
    sides
}
