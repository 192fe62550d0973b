//! The engine's own position: what every free cell would do for every player, kept up move by move.
//!
//! Cells and players are indices here.

mod cell_set;
mod prospect;
mod shapes;
#[cfg(test)]
mod tests;

use super::bits::scatter;
use super::grid::{Grid, MOST_PLAYERS};
pub use cell_set::CellSet;
pub use prospect::{Prospect, Tactic};
use shapes::{Shapes, Side};

const FREE: u8 = u8::MAX;

/// One player's view from one free cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Outlook {
    /// For each direction: against it, then along it.
    sides: [[Side; 2]; 4],
    prospect: Prospect,
}

/// One player's prospects over the whole board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    pub wins: CellSet,
    pub forks: CellSet,
    pub checks: CellSet,
    /// The worth of all free cells. It is 0 exactly when the player can make no line.
    pub worth: i32,
}

impl Summary {
    fn replace(&mut self, cell: usize, old: Prospect, new: Prospect) {
        self.worth += new.worth() - old.worth();
        for tactic in [old.tactic(), new.tactic()] {
            match tactic {
                Tactic::Win => self.wins.toggle(cell),
                Tactic::Fork => self.forks.toggle(cell),
                _ if tactic.is_check() => self.checks.toggle(cell),
                _ => {}
            }
        }
    }
}

pub struct Threats {
    grid: Grid,
    players: usize,
    mover: usize,
    shapes: &'static Shapes,
    owners: Vec<u8>,
    free_count: usize,
    key: u64,
    /// Player by player within each cell. A taken cell's are left as they were.
    outlooks: Vec<Outlook>,
    /// Player by player within each move, the latest last.
    summaries: Vec<Summary>,
    /// The outlooks that moves have overwritten, and where each move's part of them begins.
    trail: Vec<(usize, Outlook)>,
    moves: Vec<(usize, usize)>,
}

impl Threats {
    /// `owners` has an entry for every cell.
    pub fn new(grid: Grid, players: usize, owners: &[Option<usize>], mover: usize) -> Self {
        let mut threats = Self {
            grid,
            players,
            mover,
            shapes: Shapes::of(grid.in_a_row),
            owners: vec![FREE; grid.cell_count()],
            free_count: grid.cell_count(),
            key: 0,
            outlooks: Vec::new(),
            summaries: vec![Summary::default(); players],
            trail: Vec::new(),
            moves: Vec::new(),
        };
        threats.survey_empty_board();
        for (cell, &owner) in owners.iter().enumerate() {
            if let Some(owner) = owner {
                threats.mark(cell, owner);
                threats.trail.clear();
            }
        }
        threats
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    pub fn players(&self) -> usize {
        self.players
    }

    pub fn mover(&self) -> usize {
        self.mover
    }

    /// Who moves so many turns from now, fewer than there are players.
    pub fn mover_in(&self, turns: usize) -> usize {
        let player = self.mover + turns;
        player.checked_sub(self.players).unwrap_or(player)
    }

    /// The summary of whoever moves so many turns from now.
    pub fn summary_in(&self, turns: usize) -> &Summary {
        &self.summaries[self.summaries.len() - self.players + self.mover_in(turns)]
    }

    pub fn owner(&self, cell: usize) -> Option<usize> {
        Some(self.owners[cell])
            .filter(|&o| o != FREE)
            .map(usize::from)
    }

    pub fn free_count(&self) -> usize {
        self.free_count
    }

    pub fn mark_count(&self) -> usize {
        self.owners.len() - self.free_count
    }

    pub fn free_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.owners.len()).filter(|&cell| self.owners[cell] == FREE)
    }

    /// Whether anybody can still make a line.
    pub fn is_live(&self) -> bool {
        (0..self.players).any(|turns| self.summary_in(turns).worth > 0)
    }

    /// A hash of the marks. Within one search they also tell whose turn it is.
    pub fn key(&self) -> u64 {
        self.key
    }

    pub fn prospect(&self, cell: usize, player: usize) -> Prospect {
        self.outlook(cell, player).prospect
    }

    /// The same, direction by direction.
    pub fn prospects(&self, cell: usize, player: usize) -> [Prospect; 4] {
        let sides = self.outlook(cell, player).sides;
        sides.map(|sides| self.shapes.prospect(sides))
    }

    /// The winning cells that a mark on this free cell would add.
    pub fn winning_cells_after(&self, cell: usize, player: usize) -> CellSet {
        let mut cells = CellSet::default();
        for (direction, &sides) in self.outlook(cell, player).sides.iter().enumerate() {
            if self.shapes.prospect(sides).tactic() >= Tactic::Check {
                for (side, distance) in self.shapes.winning_cells(sides) {
                    let step = self.grid.step(direction, side);
                    cells.toggle(cell.wrapping_add_signed(step * distance as isize));
                }
            }
        }
        cells
    }

    /// Looks at the position after a move on this free cell, then takes the move back.
    pub fn after<T>(&mut self, cell: usize, look: impl FnOnce(&mut Self) -> T) -> T {
        self.place(cell);
        let seen = look(self);
        self.lift();
        seen
    }

    pub fn place(&mut self, cell: usize) {
        self.moves.push((cell, self.trail.len()));
        self.summaries
            .extend_from_within(self.summaries.len() - self.players..);
        self.mark(cell, self.mover);
        self.mover = self.mover_in(1);
    }

    /// Takes back the last [`Self::place`].
    pub fn lift(&mut self) {
        let Some((cell, trail_start)) = self.moves.pop() else {
            return;
        };
        for &(index, outlook) in &self.trail[trail_start..] {
            self.outlooks[index] = outlook;
        }
        self.trail.truncate(trail_start);
        self.summaries.truncate(self.summaries.len() - self.players);
        self.mover = self.mover_in(self.players - 1);
        self.key ^= mark_key(cell, self.mover);
        self.owners[cell] = FREE;
        self.free_count += 1;
    }

    fn survey_empty_board(&mut self) {
        for cell in 0..self.grid.cell_count() {
            let mut outlook = Outlook::default();
            for (direction, sides) in outlook.sides.iter_mut().enumerate() {
                *sides = [0, 1].map(|side| Side::empty(self.grid.room(cell, direction, side)));
                outlook.prospect = outlook.prospect + self.shapes.prospect(*sides);
            }
            for summary in &mut self.summaries {
                summary.replace(cell, Prospect::default(), outlook.prospect);
                self.outlooks.push(outlook);
            }
        }
    }

    fn mark(&mut self, cell: usize, owner: usize) {
        self.owners[cell] = owner as u8;
        self.free_count -= 1;
        self.key ^= mark_key(cell, owner);
        let steps =
            [0, 1, 2, 3].map(|direction| [0, 1].map(|side| self.grid.step(direction, side)));
        for player in 0..self.players {
            let latest = self.summaries.len() - self.players + player;
            let seen_from_mark = *self.outlook(cell, player);
            let summary = &mut self.summaries[latest];
            summary.replace(cell, seen_from_mark.prospect, Prospect::default());
            for (direction, steps) in steps.into_iter().enumerate() {
                for (side, step) in steps.into_iter().enumerate() {
                    // The cells that this player sees from the mark are those that see the mark.
                    for distance in 1..seen_from_mark.sides[direction][side].length() + 1 {
                        let other = cell.wrapping_add_signed(step * distance as isize);
                        if self.owners[other] != FREE {
                            continue;
                        }
                        let index = other * self.players + player;
                        let outlook = &mut self.outlooks[index];
                        self.trail.push((index, *outlook));
                        let (sides, old) = (&mut outlook.sides[direction], outlook.prospect);
                        let elsewhere = old - self.shapes.prospect(*sides);
                        sides[1 - side] = if player == owner {
                            sides[1 - side].with_own_mark(distance)
                        } else {
                            sides[1 - side].blocked(distance)
                        };
                        outlook.prospect = elsewhere + self.shapes.prospect(*sides);
                        summary.replace(other, old, outlook.prospect);
                    }
                }
            }
        }
    }

    fn outlook(&self, cell: usize, player: usize) -> &Outlook {
        &self.outlooks[cell * self.players + player]
    }
}

fn mark_key(cell: usize, owner: usize) -> u64 {
    scatter((1 + cell * MOST_PLAYERS + owner) as u64)
}
