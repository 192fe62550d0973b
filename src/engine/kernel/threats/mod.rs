//! The engine's own position: what every free cell would do for every player, updated
//! incrementally.
//!
//! Cells and players are indices here.

mod cell_patterns;
mod cell_set;
mod fouls;
mod line_pattern;
mod prospect;
mod shapes;
mod side;
mod strips;
#[cfg(test)]
mod tests;

use super::bits::{counted_ones, mix, ones};
use super::grid::{CELL_SLOTS, Grid, LineRule, MAX_PLAYERS};
use super::kinds::FOUR;
pub use cell_patterns::{CELL_PATTERN_SLOTS, cell_pattern_kinds};
pub use cell_set::CellSet;
use fouls::Fouls;
use line_pattern::{LinePatterns, SPOTS_PER_LINE, free_spots};
pub use prospect::{Prospect, Tactic};
use shapes::Shape;
use side::{Overwritten, Side, Summary, Tables};
use strips::Strips;

/// What one player has at a free cell: the four line patterns, and the number of the cell pattern.
pub type Perspective = (LinePatterns, usize);

const FREE: u8 = u8::MAX;

pub struct Threats {
    grid: Grid,
    tables: Tables,
    mover: usize,
    owners: [u8; CELL_SLOTS],
    free: CellSet,
    free_count: usize,
    key: u64,
    /// Each player's threats.
    sides: Vec<Side>,
    /// The strips are kept only where a player needs exactly K in a row.
    strips: Option<Box<Strips>>,
    fouls: Option<Box<Fouls>>,
    /// The moves that can be taken back.
    moves: Vec<usize>,
    /// What each move in `moves` overwrote, player by player. It never shrinks.
    trail: Vec<Overwritten>,
}

impl Threats {
    /// `owners` has an entry for every cell. The marks of an owner who is no player only stand in
    /// the way.
    pub fn new(grid: Grid, players: usize, owners: &[Option<usize>], mover: usize) -> Self {
        let tables = Tables::new(grid);
        let mut threats = Self {
            grid,
            sides: Vec::from_iter((0..players).map(|it| Side::on_empty_board(grid, it, &tables))),
            tables,
            mover,
            owners: [FREE; CELL_SLOTS],
            free: (0..grid.cell_count()).collect(),
            free_count: grid.cell_count(),
            key: 0,
            strips: (grid.rule != LineRule::Freestyle).then(|| Strips::new(grid).into()),
            fouls: None,
            moves: Vec::new(),
            trail: Vec::new(),
        };
        for (cell, &owner) in owners.iter().enumerate() {
            if let Some(owner) = owner {
                threats.mover = owner;
                threats.make(cell);
                threats.moves.clear();
            }
        }
        threats.mover = mover;
        if let LineRule::Renju { black } = grid.rule {
            threats.fouls = Some(Fouls::new(&threats, black).into());
        }
        threats
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    pub fn players(&self) -> usize {
        self.sides.len()
    }

    pub fn mover(&self) -> usize {
        self.mover
    }

    /// The player who moves `turns` turns from now. `turns` must be less than the number of
    /// players.
    pub fn mover_in(&self, turns: usize) -> usize {
        let player = self.mover + turns;
        player.checked_sub(self.players()).unwrap_or(player)
    }

    /// The summary of the player who moves `turns` turns from now. In renju it allows for the
    /// fouls.
    pub fn summary_in(&self, turns: usize) -> &Summary {
        match &self.fouls {
            None => &self.sides[self.mover_in(turns)].summary,
            Some(fouls) => fouls.summary(self.mover_in(turns)),
        }
    }

    pub fn owner(&self, cell: usize) -> Option<usize> {
        Some(self.owners[cell % CELL_SLOTS])
            .filter(|&o| o != FREE)
            .map(usize::from)
    }

    pub fn free_count(&self) -> usize {
        self.free_count
    }

    pub fn mark_count(&self) -> usize {
        self.grid.cell_count() - self.free_count
    }

    pub fn free(&self) -> &CellSet {
        &self.free
    }

    pub fn free_cells(&self) -> impl Iterator<Item = usize> {
        self.free.iter()
    }

    /// The free cells that the mover may play.
    pub fn playable(&self) -> &CellSet {
        self.fouls.as_ref().map_or(&self.free, |it| it.playable())
    }

    /// Whether the mover has no move, which draws the game.
    pub fn is_stalemate(&self) -> bool {
        self.fouls
            .as_ref()
            .is_some_and(|it| it.playable().is_empty())
    }

    /// False only if nobody can make a line any more.
    pub fn is_live(&self) -> bool {
        let is_in_a_line =
            |cell: usize| (0..self.players()).any(|p| self.sides[p].kinds(cell) != 0);
        !self.is_stalemate() && self.free.iter().any(is_in_a_line)
    }

    /// A hash of the marks. Within one search they also tell whose turn it is.
    pub fn key(&self) -> u64 {
        self.key
    }

    pub fn prospect(&self, cell: usize, player: usize) -> Prospect {
        let [a, b, c, d] = self.prospects(cell, player);
        a + b + c + d
    }

    /// The prospect of a mark in each of the four directions.
    pub fn prospects(&self, cell: usize, player: usize) -> [Prospect; 4] {
        [0, 1, 2, 3].map(|direction| self.shape(cell, player, direction).prospect)
    }

    /// The worth of all free cells to a player. It is not incremental, so it is slow.
    pub fn worth(&self, player: usize) -> i32 {
        let worths = self
            .free
            .iter()
            .map(|cell| self.prospect(cell, player).worth());
        worths.sum()
    }

    /// How much a free cell catches the eye: the sum of each player's strongest line through it.
    pub fn appeal(&self, cell: usize) -> i32 {
        let strongest = |player| {
            self.prospects(cell, player)
                .map(Prospect::promise)
                .into_iter()
                .max()
        };
        (0..self.players()).filter_map(strongest).sum()
    }

    /// The kind of shape that a mark would make in each direction.
    pub fn kinds(&self, cell: usize, player: usize) -> [usize; 4] {
        cell_patterns::unpacked(self.sides[player].kinds(cell).into())
    }

    /// A function from a free cell to the first two players' patterns there.
    pub fn perspectives(&self) -> impl Fn(usize) -> [Perspective; 2] {
        let (sides, cell_patterns) = ([&self.sides[0], &self.sides[1]], self.tables.cell_patterns);
        let seen = move |side: &Side, cell| {
            let cell_pattern = side.cell_pattern(cell, cell_patterns);
            (side.line_patterns(cell), cell_pattern.number())
        };
        // The compiler does not always inline an array's `map`, and this is the hottest loop.
        move |cell| [seen(sides[0], cell), seen(sides[1], cell)]
    }

    /// How many moves can be taken back.
    pub fn ply(&self) -> usize {
        self.moves.len()
    }

    pub fn last_move(&self) -> Option<usize> {
        self.moves.last().copied()
    }

    /// The move at `ply` in a game for two, and the cells whose line patterns it changed.
    pub fn changes(&self, ply: usize) -> (usize, impl Iterator<Item = usize>) {
        let (mark, spots) = (
            self.moves[ply],
            self.trail[2 * ply].spots | self.trail[2 * ply + 1].spots,
        );
        (
            mark,
            counted_ones(spots).map(move |spot| self.tables.cell_at(spot, mark)),
        )
    }

    /// The winning cells that a mark on this free cell would add.
    pub fn winning_cells_after(&self, cell: usize, player: usize) -> impl Iterator<Item = usize> {
        let mut spots = 0;
        for (direction, kind) in self.kinds(cell, player).into_iter().enumerate() {
            if kind >= FOUR {
                let next_spots = self.shape(cell, player, direction).next_spots;
                spots |= u64::from(next_spots) << (direction * SPOTS_PER_LINE);
            }
        }
        ones(spots).map(move |spot| self.tables.cell_at(spot, cell))
    }

    /// The free cells that could share a line with a mark of this player's, when it was made.
    pub fn cells_in_line_with(&self, mark: usize, player: usize) -> impl Iterator<Item = usize> {
        let spots = free_spots(self.sides[player].line_patterns(mark));
        ones(spots).map(move |spot| self.tables.cell_at(spot, mark))
    }

    /// Looks at the position after a move on this free cell, then takes the move back.
    pub fn after<T>(&mut self, cell: usize, look: impl FnOnce(&mut Self) -> T) -> T {
        self.make(cell);
        let seen = look(self);
        self.unmake();
        seen
    }

    pub fn make(&mut self, cell: usize) {
        let start = self.moves.len() * self.players();
        while self.trail.len() < start + self.players() {
            self.trail.push(Overwritten::default());
        }
        self.set_owner(cell, self.mover as u8);
        let sides = self.sides.iter_mut().zip(&mut self.trail[start..]);
        for (player, (side, before)) in sides.enumerate() {
            match &self.strips {
                Some(strips) if self.grid.rule.for_player(player) != LineRule::Freestyle => {
                    side.mark_exactly(cell, player, strips, &self.tables, before);
                }
                _ if player == self.mover => side.mark::<true>(cell, &self.tables, before),
                _ => side.mark::<false>(cell, &self.tables, before),
            }
        }
        self.moves.push(cell);
        self.free_count -= 1;
        self.mover = self.mover_in(1);
        if let Some(mut fouls) = self.fouls.take() {
            fouls.push(cell, self);
            self.fouls = Some(fouls);
        }
    }

    /// Takes back the last [`Self::make`].
    pub fn unmake(&mut self) {
        let Some(cell) = self.moves.pop() else {
            return;
        };
        let start = self.moves.len() * self.players();
        for (side, before) in self.sides.iter_mut().zip(&self.trail[start..]) {
            side.unmark(cell, &self.tables, before);
        }
        self.mover = self.mover_in(self.players() - 1);
        self.free_count += 1;
        self.set_owner(cell, FREE);
        if let Some(fouls) = &mut self.fouls {
            fouls.pop(cell, self.mover);
        }
    }

    /// Adds the mover's mark, or removes it.
    #[inline(always)]
    fn set_owner(&mut self, cell: usize, owner: u8) {
        self.owners[cell % CELL_SLOTS] = owner;
        self.free.toggle(cell);
        if let Some(strips) = &mut self.strips {
            strips.toggle(cell, self.mover);
        }
        self.key ^= mix((1 + cell * MAX_PLAYERS + self.mover) as u64);
    }

    fn shape(&self, cell: usize, player: usize, direction: usize) -> &Shape {
        self.sides[player].shape(cell, direction)
    }
}
