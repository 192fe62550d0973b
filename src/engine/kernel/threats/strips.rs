//! Line patterns for games where only exactly K in a row wins.
//!
//! A run of K cells is then useless if its player also holds the cell just past it. A ray has no
//! room for that cell, so it is cut back until the cell past its end is not the player's. A mark
//! can then change a pattern that it is not in, so patterns are read afresh from the board's
//! strips.

use super::line_pattern::SPOTS_PER_RAY;
use crate::engine::kernel::bits::ones;
use crate::engine::kernel::grid::{Grid, LONGEST_SIDE, MAX_PLAYERS};

/// This is enough strips for the diagonals, and a power of two.
const STRIPS: usize = 64;
/// Next to K of the player's own marks, a cell is in no line.
const DEAD_RAY: u8 = 0;

/// Every row, column and diagonal in both senses, one bit a cell, indexed by ray and then by strip.
type Bits = [[u32; STRIPS]; 8];

pub struct Strips {
    in_a_row: u32,
    /// For each cell and ray, the cell's strip and its bit in that strip.
    places: Vec<[(u8, u8); 8]>,
    free: Bits,
    held: [Bits; MAX_PLAYERS],
}

impl Strips {
    pub fn new(grid: Grid) -> Self {
        let places = |cell: usize| {
            let (column, row, last) = (cell % grid.width, cell / grid.width, LONGEST_SIDE - 1);
            let along = [
                (row, column),
                (column, row),
                (column + last - row, row),
                (column + row, row),
            ];
            std::array::from_fn(|ray| {
                let (strip, bit) = along[ray / 2];
                (
                    strip as u8,
                    if ray % 2 == 0 { last - bit } else { bit } as u8,
                )
            })
        };
        let mut strips = Self {
            in_a_row: grid.in_a_row as u32,
            places: (0..grid.cell_count()).map(places).collect(),
            free: [[0; STRIPS]; 8],
            held: [[[0; STRIPS]; 8]; MAX_PLAYERS],
        };
        for places in &strips.places {
            toggle(&mut strips.free, places);
        }
        strips
    }

    /// Adds a mark, or removes it.
    pub fn toggle(&mut self, cell: usize, player: usize) {
        toggle(&mut self.free, &self.places[cell]);
        toggle(&mut self.held[player % MAX_PLAYERS], &self.places[cell]);
    }

    /// Visits each free cell within K of a mark that the player could join to it. `visit` gets the
    /// cell's spot from the mark, and its ray back towards the mark.
    pub fn look_back(&self, mark: usize, player: usize, mut visit: impl FnMut(usize, u8)) {
        let (places, held) = (&self.places[mark], &self.held[player % MAX_PLAYERS]);
        let strip = |ray: usize| {
            let strip = usize::from(places[ray].0) % STRIPS;
            (
                held[ray][strip],
                self.free[ray][strip],
                u32::from(places[ray].1),
            )
        };
        for ray in 0..8 {
            let (own, free, at) = strip(ray);
            let reach = ((own | free) >> (at + 1))
                .trailing_ones()
                .min(self.in_a_row);
            let cells = free >> (at + 1) & ((1 << reach) - 1);
            let (own, free, at) = strip(ray ^ 1);
            for place in ones(cells.into()) {
                let start = at - place as u32;
                let seen = self.ray(own >> start, (own | free) >> start);
                visit(ray * SPOTS_PER_RAY + place, seen);
            }
        }
    }

    /// Builds a ray from the player's own cells and the cells that they could use. The nearest cell
    /// is the lowest bit.
    fn ray(&self, own: u32, usable: u32) -> u8 {
        let Some(last_not_own) = (!own & ((1 << self.in_a_row) - 1)).checked_ilog2() else {
            return DEAD_RAY;
        };
        let end = 1 << usable.trailing_ones().min(last_not_own);
        (own & (end - 1) | end) as u8
    }
}

fn toggle(bits: &mut Bits, places: &[(u8, u8); 8]) {
    for (strips, &(strip, bit)) in bits.iter_mut().zip(places) {
        strips[usize::from(strip) % STRIPS] ^= 1 << bit;
    }
}
