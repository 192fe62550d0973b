//! Numbers the cells that still matter from 0 to 63, so that a line fits in a word.

use super::maker_breaker::MakerBreaker;
use crate::engine::kernel::moves::priority;
use crate::engine::kernel::threats::Threats;

const MAX_CELLS: usize = u64::BITS as usize;

/// A rotation or a reflection, as the image of each place.
type Symmetry = [u8; MAX_CELLS];

/// The free cells in anyone's open line. `None` if there are over 64.
pub(super) fn cells_that_matter(threats: &Threats) -> Option<Vec<usize>> {
    let matters = |&cell: &_| priority(threats, cell) > 0;
    let cells: Vec<_> = threats.free_cells().filter(matters).collect();
    (cells.len() <= MAX_CELLS).then_some(cells)
}

pub(super) struct Layout {
    /// The board's cell at each place.
    cells: Vec<usize>,
    /// The symmetries that leave the marks as they are.
    symmetries: Vec<Symmetry>,
    /// The mover's open lines, and the opponent's.
    lines: [Vec<u64>; 2],
}

impl Layout {
    /// Returns `None` when too many cells matter.
    pub fn new(threats: &Threats) -> Option<Self> {
        let mut layout = Self {
            cells: cells_that_matter(threats)?,
            symmetries: Vec::new(),
            lines: Default::default(),
        };
        layout.find_lines(threats);
        layout.find_symmetries(threats);
        Some(layout)
    }

    pub fn cell(&self, place: usize) -> usize {
        self.cells[place]
    }

    pub fn place(&self, cell: usize) -> Option<usize> {
        self.cells.iter().position(|&other| other == cell)
    }

    /// The game in which the mover attacks, or else its opponent does.
    pub fn maker_breaker(&self, mover_attacks: bool) -> MakerBreaker {
        MakerBreaker {
            attack: self.lines[usize::from(!mover_attacks)].clone(),
            defence: self.lines[usize::from(mover_attacks)].clone(),
            is_attackers_turn: mover_attacks,
            symmetries: (1 << self.symmetries.len()) - 1,
        }
    }

    /// Returns the symmetries that a mark on `place` keeps, and the images of `place` under the
    /// others, which are equally good moves.
    pub fn split_symmetries(&self, symmetries: u8, place: usize) -> (u8, u64) {
        let (mut kept, mut images) = (0, 0);
        for (number, symmetry) in self.symmetries.iter().enumerate() {
            match usize::from(symmetry[place]) {
                _ if symmetries >> number & 1 == 0 => {}
                image if image == place => kept |= 1 << number,
                image => images |= 1 << image,
            }
        }
        (kept, images)
    }

    fn find_lines(&mut self, threats: &Threats) {
        for run in threats.grid().runs() {
            let (mut lacking, mut is_open) = (0, [true; 2]);
            for cell in run {
                match threats.owner(cell) {
                    Some(owner) if owner >= threats.players() => is_open = [false; 2],
                    Some(owner) => is_open[usize::from(owner == threats.mover())] = false,
                    None => lacking |= self.place(cell).map_or(0, |place| 1 << place),
                }
            }
            for (lines, _) in self.lines.iter_mut().zip(is_open).filter(|(_, open)| *open) {
                if lines.iter().all(|shorter| shorter & !lacking != 0) {
                    lines.retain(|longer| lacking & !longer != 0);
                    lines.push(lacking);
                }
            }
        }
    }

    fn find_symmetries(&mut self, threats: &Threats) {
        let grid = threats.grid();
        for flips in grid.symmetries().skip(1) {
            let image = |cell| grid.image(cell, flips);
            if (0..grid.cell_count()).all(|cell| threats.owner(cell) == threats.owner(image(cell)))
            {
                let mut symmetry = [0; MAX_CELLS];
                for (place, &cell) in self.cells.iter().enumerate() {
                    symmetry[place] = self.place(image(cell)).unwrap_or(place) as u8;
                }
                self.symmetries.push(symmetry);
            }
        }
    }
}
