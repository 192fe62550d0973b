//! Proves four in a row for two: a depth-first search of whether the mover wins, or at least draws.

use super::bitboard::{Frame, MAX_BITS, Position};
use super::{findings, follow_up};
use crate::engine::kernel::bits::{has_several, ones};
use crate::engine::kernel::{Budget, Searched};

/// A column has at least three cells and a spare bit.
const MAX_COLUMNS: usize = MAX_BITS / 4;
/// With more cells free than this, it pays to look up every move before searching any.
const LOOK_UP_CELLS: u32 = 15;

// The next constants make up a move's priority.
/// The bonus for each winning cell that a move leaves, unless it is above one of the opponent's. A
/// timely one counts twice.
const THREAT: i32 = 35;
/// The bonus for each run of four through the move's cell.
const RUN: i32 = 7;
/// The penalty for letting the opponent block a winning cell above the move.
const WASTED_THREAT: i32 = -200;
/// A history stays within this of 0, and counts a sixteenth. Each failure moves it by a step.
const FULL_HISTORY: i32 = 1024;
const HISTORY_STEP: i32 = 16;

/// Whether the mover after these moves can force a win or, without `needs_win`, a draw. The mover
/// must have no win at once.
pub fn succeeds(
    frame: &Frame,
    moves: &[usize],
    needs_win: bool,
    budget: &mut Budget,
) -> Searched<bool> {
    let play = |position: Position, &cell| position.after(frame, frame.place(cell));
    let mut solver = Solver {
        frame,
        budget,
        histories: [[0; 64]; 2],
    };
    solver.search(&moves.iter().fold(Position::default(), play), needs_win)
}

struct Solver<'a, 'clock> {
    frame: &'a Frame,
    budget: &'a mut Budget<'clock>,
    /// The history of each side's move on each place. It rises when the move succeeds where others
    /// failed.
    histories: [[i32; 64]; 2],
}

impl Solver<'_, '_> {
    fn search(&mut self, position: &Position, needs_win: bool) -> Searched<bool> {
        self.budget.spend_node()?;
        let frame = self.frame;
        let (moves, free) = (position.safe_moves(frame), frame.cells & !position.taken);
        if moves == 0 || !has_several(free) {
            return Ok(!needs_win && (moves != 0 || free == 0));
        }
        if needs_win && !frame.has_line(position.own | free) {
            return Ok(false);
        }
        if !has_several(moves) {
            let next = position.after(frame, moves.trailing_zeros() as usize);
            return Ok(
                plainly_succeeded(frame, &next, needs_win) || !self.search(&next, !needs_win)?
            );
        }
        if let Some(known) = findings::recall(self.budget, position.key(), needs_win) {
            return Ok(known);
        }
        let (mut ranked, mut count) = ([(0, 0); MAX_COLUMNS], 0);
        for place in ones(moves) {
            let next = position.after(frame, place);
            if plainly_succeeded(frame, &next, needs_win)
                || free.count_ones() > LOOK_UP_CELLS
                    && findings::recall(self.budget, next.key(), !needs_win) == Some(false)
            {
                return Ok(true);
            }
            ranked[count] = (self.priority(position, place, &next), place as u8);
            count += 1;
        }
        let before = self.budget.nodes();
        let succeeds = self.try_moves(position, &mut ranked[..count], needs_win)?;
        let nodes = self.budget.nodes() - before;
        findings::remember(self.budget, position.key(), needs_win, succeeds, nodes);
        Ok(succeeds)
    }

    fn try_moves(
        &mut self,
        position: &Position,
        moves: &mut [(i32, u8)],
        needs_win: bool,
    ) -> Searched<bool> {
        for rank in 0..moves.len() {
            let best = (rank..moves.len()).max_by_key(|&other| moves[other].0);
            moves.swap(rank, best.unwrap_or(rank));
            let next = position.after(self.frame, moves[rank].1.into());
            if !self.search(&next, !needs_win)? {
                let histories = &mut self.histories[position.taken.count_ones() as usize % 2];
                for (tried, &(_, place)) in moves[..=rank].iter().enumerate() {
                    let bonus = HISTORY_STEP * if tried == rank { rank as i32 } else { -1 };
                    let history = &mut histories[usize::from(place) % 64];
                    *history += bonus - *history * bonus.abs() / FULL_HISTORY;
                }
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// A winning cell is *timely* if follow-up would give it to the mover.
    fn priority(&self, position: &Position, place: usize, next: &Position) -> i32 {
        let frame = self.frame;
        let threats = next.threats & frame.up_to(position.threats);
        let timely_rows = match (frame.cells & !next.taken).count_ones() % 2 {
            0 => frame.alternate_rows,
            _ => !frame.alternate_rows,
        };
        let timely = threats & timely_rows & !frame.playable(next.taken);
        THREAT * (threats.count_ones() + timely.count_ones()) as i32
            + RUN * i32::from(frame.runs_through[place % 64])
            + WASTED_THREAT * i32::from(position.own_threats >> 1 >> place & 1 != 0)
            + self.histories[position.taken.count_ones() as usize % 2][place % 64] / HISTORY_STEP
    }
}

/// Whether the player who has just moved succeeds with no search. The board must not be full.
fn plainly_succeeded(frame: &Frame, position: &Position, needs_win: bool) -> bool {
    position.safe_moves(frame) == 0 || follow_up::secures(frame, position, needs_win)
}
