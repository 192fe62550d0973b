//! Marks fall to the lowest free cell of their column.

mod bitboard;
mod book;
mod findings;
mod follow_up;
mod order;
mod solver;

use super::lines::Lines;
use crate::engine::generic::{
    Goal, Known, Ranked, SMALL_PROOF_RATIO, State, Tree, distance, prover,
};
use crate::engine::kernel::bits::mix;
use crate::engine::kernel::{Budget, Grid, MAX_PLAYERS, Searched};
pub use bitboard::{Frame, Position};
pub use book::Book;
pub use solver::Solver;

const PROVABLE_CELLS: usize = 30;
/// With the book every proof is soon found, so alpha-beta has little to do.
const SURE_PROOF_RATIO: u64 = 128;
/// Brings the worth of lines to the scale of estimates.
const LINE_WEIGHT: i32 = 2;
/// The worth of a column's lowest winning cell: if it falls to its player as the board fills, and
/// if it does not.
const TIMELY_THREAT: i32 = 200;
const OTHER_THREAT: i32 = 50;

#[derive(Clone)]
pub struct Gravity {
    grid: Grid,
    players: usize,
    first: usize,
    mover: usize,
    lines: Lines,
    /// The number of free cells in each column.
    room: Vec<usize>,
    moves: Vec<usize>,
    is_won: bool,
    key: u64,
    /// The bitboard's shape, on boards where the quicker bitboard solver applies.
    frame: Option<Frame>,
    /// Each player's marks, as bitboards in that frame.
    marks: [u64; 2],
}

impl Gravity {
    pub fn new(grid: Grid, players: usize, first: usize) -> Self {
        Self {
            grid,
            players,
            first,
            mover: first,
            lines: Lines::new(grid),
            room: vec![grid.height; grid.width],
            moves: Vec::new(),
            is_won: false,
            key: 1,
            frame: Frame::new(grid).filter(|_| players == 2),
            marks: [0; 2],
        }
    }

    /// A board whose marks need not have been made in turn. Those of an owner who is no player only stand in
    /// the way, which the bitboard cannot hold.
    pub fn set_up(grid: Grid, players: usize, owners: &[Option<usize>], mover: usize) -> Self {
        let mut state = Self::new(grid, players, mover);
        state
            .frame
            .take_if(|_| owners.iter().flatten().any(|&it| it >= players));
        for (cell, &owner) in owners.iter().enumerate() {
            if let Some(owner) = owner {
                state.mover = owner;
                state.make(cell);
            }
        }
        state.first = (mover + state.moves.len()) % players;
        (state.mover, state.is_won) = (mover, false);
        state
    }

    fn playable(&self) -> impl Iterator<Item = usize> {
        let columns = self.room.iter().enumerate();
        columns.filter_map(|(column, room)| Some(room.checked_sub(1)? * self.grid.width + column))
    }

    fn completing(&self, player: usize) -> impl Iterator<Item = usize> {
        self.playable()
            .filter(move |&cell| self.lines.completes(cell, player))
    }

    fn after_mover(&self, turns: usize) -> usize {
        (self.mover + turns) % self.players
    }

    fn ranked(&self, cell: usize) -> Ranked {
        let [own, next] = [0, 1].map(|turns| self.lines.promise(cell, self.after_mover(turns)));
        (2 * own + next, cell)
    }

    fn toggle_mark(&mut self, cell: usize) {
        self.key ^= mix((1 + cell * MAX_PLAYERS + self.mover) as u64);
        if let Some(frame) = &self.frame {
            self.marks[self.mover % 2] ^= 1 << frame.place(cell);
        }
    }

    /// The quicker solver, where it applies and there is anything to search.
    fn solver<'a, 'clock>(
        &self,
        budget: &'a mut Budget<'clock>,
    ) -> Option<(Solver<'a, 'clock>, Position)> {
        let frame = self.frame.filter(|_| self.known().is_none())?;
        let book = (frame == Frame::STANDARD).then(Book::shipped);
        let position = Position::new(
            &frame,
            self.marks[self.mover],
            self.marks[0] | self.marks[1],
        );
        Some((Solver::new(frame, book, budget), position))
    }

    /// Whether the solver finds that a player can force a score. `None` where it does not apply.
    fn reaches(&self, player: usize, score: i32, budget: &mut Budget) -> Option<Searched<bool>> {
        let (mut solver, position) = self.solver(budget)?;
        Some(match player == self.mover {
            true => solver.reaches(&position, score),
            false => solver.reaches(&position, 1 - score).map(|it| !it),
        })
    }

    /// How many more moves one of two players has.
    fn turns_left(&self, player: usize) -> usize {
        (self.moves_left() + usize::from(player == self.mover)) / 2
    }

    /// How well one player stands. When two players fill the board, the starter gets the odd rows
    /// from the bottom.
    fn eval(&self, player: usize) -> i32 {
        let Grid { width, height, .. } = self.grid;
        let mut eval = LINE_WEIGHT * self.lines.worth(player);
        for (column, &room) in self.room.iter().enumerate() {
            let wins_at = |&row: &usize| self.lines.completes(row * width + column, player);
            eval += match (0..room.saturating_sub(1)).rfind(wins_at) {
                None => 0,
                Some(row)
                    if self.players == 2
                        && (height - row) % 2 == usize::from(player == self.first) =>
                {
                    TIMELY_THREAT
                }
                Some(_) => OTHER_THREAT,
            };
        }
        eval
    }
}

impl Tree for Gravity {
    fn players(&self) -> usize {
        self.players
    }

    fn mover(&self) -> usize {
        self.mover
    }

    fn moves_left(&self) -> usize {
        self.grid.cell_count() - self.moves.len()
    }

    fn key(&self) -> u64 {
        self.key
    }

    fn make(&mut self, cell: usize) {
        self.is_won = self.lines.completes(cell, self.mover);
        self.lines.add(cell, self.mover);
        self.toggle_mark(cell);
        self.room[cell % self.grid.width] -= 1;
        self.moves.push(cell);
        self.mover = self.after_mover(1);
    }

    fn unmake(&mut self) {
        if let Some(cell) = self.moves.pop() {
            (self.mover, self.is_won) = (self.after_mover(self.players - 1), false);
            self.lines.remove(cell, self.mover);
            self.toggle_mark(cell);
            self.room[cell % self.grid.width] += 1;
        }
    }

    fn known(&self) -> Option<Known> {
        let (winner, plies) = match self.is_won {
            true => (self.after_mover(self.players - 1), 0),
            false if self.moves_left() == 0 => return Some(Known::Draw),
            false => self
                .completing(self.mover)
                .next()
                .map(|_| (self.mover, 1))?,
        };
        Some(Known::Win { winner, plies })
    }

    fn list(&self, moves: &mut Vec<Ranked>) {
        match self.players {
            2 => self.list_selfish(moves),
            // To let the next player win may be just what the others want.
            _ => moves.extend(self.playable().map(|cell| self.ranked(cell))),
        }
    }

    fn can_win(&self, player: usize) -> bool {
        self.lines.has_room_for(player)
    }

    fn can_reach(&mut self, goal: Goal, budget: &mut Budget) -> Searched<bool> {
        let solved = self.reaches(goal.player, goal.needs_win.into(), budget);
        solved.unwrap_or_else(|| prover::can_reach(self, goal, budget))
    }

    fn wins_within(&mut self, player: usize, moves: usize, budget: &mut Budget) -> Searched<bool> {
        let score = self.turns_left(player).saturating_sub(moves) + 1;
        let solved = self.reaches(player, score as i32, budget);
        solved.unwrap_or_else(|| distance::wins_within(self, player, moves, budget))
    }

    fn shortest_win(&mut self, winner: usize, budget: &mut Budget) -> Searched<usize> {
        let Some((mut solver, position)) = self.solver(budget) else {
            return distance::shortest_win(self, winner, budget);
        };
        Ok(self.turns_left(winner) + 1 - solver.score(&position)?.unsigned_abs() as usize)
    }
}

impl State for Gravity {
    const SCORE_SCALE: i32 = 400;

    fn legal_moves(&self) -> Vec<usize> {
        self.playable().collect()
    }

    fn winning_cells(&self, player: usize) -> Vec<usize> {
        self.completing(player).collect()
    }

    fn fork_cells(&self, player: usize) -> Vec<usize> {
        let mut trial = Self {
            mover: player,
            ..self.clone()
        };
        let forks = |next: &mut Self| {
            let is_new = |cell| self.playable().all(|other| other != cell);
            !next.is_won
                && !next.completing(next.mover).any(is_new)
                && next.completing(player).count() > 1
        };
        self.playable()
            .filter(|&cell| trial.after(cell, forks))
            .collect()
    }

    /// The list is never empty, as it matters to the others whom a loser lets win.
    fn list_selfish(&self, moves: &mut Vec<Ranked>) {
        let (next, start) = (self.after_mover(1), moves.len());
        if let Some(block) = self.completing(next).next() {
            return moves.push((0, block));
        }
        let supports_a_win = |cell: usize| {
            let above = cell.checked_sub(self.grid.width);
            above.is_some_and(|above| self.lines.completes(above, next))
        };
        let safe = self.playable().filter(|&cell| !supports_a_win(cell));
        moves.extend(safe.map(|cell| self.ranked(cell)));
        if moves.len() == start {
            moves.extend(self.playable().next().map(|cell| (0, cell)));
        }
    }

    fn estimate(&self, player: usize) -> i32 {
        let others = (0..self.players).filter(|&other| other != player);
        let total: i32 = others.map(|other| self.eval(other)).sum();
        self.eval(player) - total / (self.players as i32 - 1)
    }

    fn glance(&self, cell: usize, player: usize) -> i32 {
        self.lines.promise(cell, player)
    }

    fn is_small(&self) -> bool {
        self.frame.is_some() || self.moves_left() <= PROVABLE_CELLS
    }

    fn proving_ratio(&self) -> u64 {
        match self.frame {
            Some(Frame::STANDARD) => SURE_PROOF_RATIO,
            _ if self.is_small() => SMALL_PROOF_RATIO,
            _ => 1,
        }
    }
}
