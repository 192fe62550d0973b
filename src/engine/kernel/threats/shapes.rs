//! The prospect of a mark along one line, for every way that the line can look.
//!
//! No shape is listed: each is worked out from the cells that would complete it, for any K.

use std::sync::OnceLock;

use super::Prospect;
use super::line_pattern::{LinePattern, free_spots};
use crate::engine::kernel::bits::{filled, ones};
use crate::engine::kernel::grid::{Grid, LONGEST_LINE, LineRule};
use crate::engine::kernel::kinds::{
    CLOSED_THREE_SHORT, FAINT, FORK, FORK_THREAT, FOUR, FOUR_THREAT, LINE, OPEN_THREE_SHORT,
};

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
const LINES: usize = 1 << u16::BITS;

/// What a line is, once the mark is made.
#[derive(Clone, Copy)]
pub struct Shape {
    pub prospect: Prospect,
    /// The spots that bring the shape a mark nearer to a line, and keep it open if it is. For a
    /// shape that is one mark short, these are its winning cells.
    pub next_spots: u16,
    /// Twice the marks that it lacks, and one more if it is closed. One mark short, an open shape
    /// has two winning cells. Further off, one mark makes it an open shape.
    distance: u8,
}

/// The shape and the kind of every line pattern.
pub struct Shapes {
    pub shapes: Box<[Shape; LINES]>,
    /// The kinds are kept apart from the shapes, so that the part in use fits the L1 cache.
    pub kinds: Box<[u8; LINES]>,
}

impl Shapes {
    pub fn of(mut grid: Grid, player: usize) -> &'static Self {
        static ALL: [[OnceLock<Shapes>; 4]; LONGEST_LINE + 1] =
            [const { [const { OnceLock::new() }; 4] }; LONGEST_LINE + 1];
        grid.rule = grid.rule.for_player(player);
        let in_a_row = grid.in_a_row;
        ALL[in_a_row][grid.rule.number()].get_or_init(|| {
            let (mut shapes, mut kinds) = (filled(Shape::dead()), filled(0));
            // A mark raises the index, so what a shape can become is known before the shape is.
            for along in (1..1 << in_a_row).rev() {
                for against in (1..1 << in_a_row).rev() {
                    let line = u16::from_le_bytes([against as u8, along as u8]);
                    let (shape, kind) = Shape::new(line, grid, &shapes);
                    (shapes[usize::from(line)], kinds[usize::from(line)]) = (shape, kind as u8);
                }
            }
            Self { shapes, kinds }
        })
    }
}

impl Shape {
    fn dead() -> Self {
        Self {
            prospect: Prospect::default(),
            next_spots: 0,
            distance: u8::MAX,
        }
    }

    /// Works out the shape of a line pattern, and its kind.
    fn new(line: LinePattern, grid: Grid, known: &[Self; LINES]) -> (Self, usize) {
        let rays = line.to_le_bytes();
        let run = 1 + rays
            .map(|ray| ray.ilog2().min(ray.trailing_ones()))
            .iter()
            .sum::<u32>();
        // Counting the ways to make a line favours the middle of the board.
        let ways = ways(rays, grid);
        if ways == 0 {
            // An overline is filed with the forks, so that every foul is a fork or a double.
            let is_foul =
                matches!(grid.rule, LineRule::Renju { .. }) && run as usize > grid.in_a_row;
            return (Self::dead(), if is_foul { FORK } else { 0 });
        }
        let (mut nearest, mut next_spots) = (u8::MAX, 0u16);
        for spot in ones(free_spots([line, 0, 0, 0])) {
            let next = known[usize::from(line | 1 << spot)].distance;
            if next < nearest {
                (nearest, next_spots) = (next, 0);
            }
            next_spots |= u16::from(next == nearest) << spot;
        }
        let choices = next_spots.count_ones();
        let distance = match nearest {
            _ if run as usize >= grid.in_a_row => 0,
            0 => 2 + u8::from(choices == 1),
            _ => nearest + 2,
        };
        let (lacking, is_open) = (distance / 2, distance % 2 == 0);
        let promise = PROMISE[usize::from(lacking)][usize::from(is_open)] + ways;
        let winning_cells = u8::from(lacking == 1) * (1 + u8::from(is_open));
        let is_fork_threat = lacking == 2 && is_open;
        // Within a group of kinds, open shapes are graded by their choices and the rest by their
        // room.
        let kind = match (lacking, is_open) {
            (0, _) => LINE,
            (1, true) => FORK,
            (1, false) => FOUR,
            (2, true) => FORK_THREAT + usize::from(choices > 1),
            (2, false) => FOUR_THREAT + usize::from(ways > 2),
            (3, true) => OPEN_THREE_SHORT + choices.clamp(2, 4) as usize - 2,
            (3, false) => CLOSED_THREE_SHORT + usize::from(ways > 2),
            _ => FAINT + usize::from(promise >= 10) + usize::from(promise >= 25),
        };
        let shape = Self {
            prospect: Prospect::new(promise, is_fork_threat, winning_cells, lacking == 0),
            next_spots,
            distance,
        };
        (shape, kind)
    }
}

/// Counts the runs of K cells through the mark that could become a line.
fn ways([against, along]: [u8; 2], grid: Grid) -> u16 {
    let can_end_after = |ray: u8, cells: u32| {
        let is_held_past = cells < ray.ilog2() && ray >> cells & 1 != 0;
        cells <= ray.ilog2() && (grid.rule == LineRule::Freestyle || !is_held_past)
    };
    let others = grid.in_a_row as u32 - 1;
    let fits = |&back: &u32| can_end_after(against, back) && can_end_after(along, others - back);
    (0..=others).filter(fits).count() as u16
}
