//! A board's shape. A cell is its index, `row * width + column`.

use std::ops::Range;

use crate::rules::Symmetry;

pub const LONGEST_SIDE: usize = 20;
pub const LONGEST_LINE: usize = 8;
pub const MAX_PLAYERS: usize = 4;
/// The length of a table by cell. As it is a power of two, a mask makes any index safe.
pub const CELL_SLOTS: usize = LONGEST_SIDE.pow(2).next_power_of_two();

/// The steps across, down and along the two diagonals, in columns and rows.
const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

#[derive(Clone, Copy)]
pub struct Grid {
    pub width: usize,
    pub height: usize,
    pub in_a_row: usize,
    pub rule: LineRule,
}

/// What a line of over K marks does. Unless it wins, a spare mark can hurt its owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineRule {
    /// It wins.
    Freestyle,
    /// It does nothing.
    Exact,
    /// It is one of this player's fouls, and wins for the other.
    Renju { black: usize },
}

impl LineRule {
    /// The rule by which one player's lines are judged.
    pub fn for_player(self, player: usize) -> Self {
        match self {
            Self::Renju { black } if black != player => Self::Freestyle,
            rule => rule,
        }
    }

    /// A number that tells the rules apart.
    pub fn number(self) -> usize {
        match self {
            Self::Freestyle => 0,
            Self::Exact => 1,
            Self::Renju { black } => 2 + black,
        }
    }
}

impl Grid {
    pub fn cell_count(self) -> usize {
        self.width * self.height
    }

    /// Every run of K cells.
    pub fn runs(self) -> impl Iterator<Item = impl Iterator<Item = usize>> {
        let starts = (0..self.cell_count() * 4).map(|run| (run / 4, run % 4 * 2 + 1));
        let fitting =
            starts.filter(move |&(start, ray)| self.room(start, ray) == self.in_a_row - 1);
        fitting.map(move |(start, ray)| {
            (0..self.in_a_row as isize)
                .map(move |far| start.wrapping_add_signed(self.step(ray) * far))
        })
    }

    /// The board's rotations and reflections, each as a set of three flips. The first is the
    /// identity.
    pub fn symmetries(self) -> Range<u8> {
        0..if self.width == self.height { 8 } else { 4 }
    }

    /// The cell that a symmetry maps `cell` to.
    pub fn image(self, cell: usize, flips: u8) -> usize {
        Symmetry(flips).image(cell, self.width, self.height)
    }

    /// What one step along a ray adds to an index. Each direction has two rays: against it, then
    /// along it.
    pub(super) fn step(self, ray: usize) -> isize {
        let (across, down) = heading(ray);
        down * self.width as isize + across
    }

    /// How many steps along a ray from a cell stay on the board and could share a line with it.
    pub(super) fn room(self, cell: usize, ray: usize) -> usize {
        let before_the_edge = |at: usize, length: usize, along: isize| match along {
            0 => usize::MAX,
            ..0 => at,
            _ => length - 1 - at,
        };
        let (across, down) = heading(ray);
        before_the_edge(cell % self.width, self.width, across)
            .min(before_the_edge(cell / self.width, self.height, down))
            .min(self.in_a_row - 1)
    }
}

fn heading(ray: usize) -> (isize, isize) {
    let (across, down) = DIRECTIONS[ray / 2 % 4];
    let sign = if ray.is_multiple_of(2) { -1 } else { 1 };
    (across * sign, down * sign)
}
