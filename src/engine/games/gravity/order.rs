//! The order in which the solver tries moves. The weights were tuned by SPSA, for the fewest nodes
//! on random positions.

use super::bitboard::{Frame, MAX_COLUMNS, Position};
use crate::engine::kernel::bits::{has_several, ones};

/// A history stays within this of 0. Each failure moves it by a step.
const FULL_HISTORY: i32 = 1024;
const HISTORY_STEP: i32 = 16;
/// This outweighs all the weights together, so every priority is positive.
const BASE_PRIORITY: i32 = 10_000;
const PLACE_BITS: u32 = u64::BITS.ilog2();

/// What each fact of a move adds to its priority.
struct Weights {
    /// For each run of four through its cell, and each row that it is above the bottom.
    run: i32,
    row: i32,
    /// For a cell in a row that follow-up would give the mover.
    timely_row: i32,
    full_history: i32,
    /// For a new winning cell that is not above one of the opponent's, and for a second.
    threat: i32,
    second_threat: i32,
    /// For such a cell in a timely row, and for one that must be blocked at once.
    timely_threat: i32,
    forcing_threat: i32,
    /// For letting the opponent block a winning cell above the move.
    wasted_threat: i32,
}

impl Weights {
    const HOLDING_OUT: Self = Self::new([9, 13, 6, 45, 177, 43, 12, 112, -305]);
    const DRAWING: Self = Self::new([18, 13, 34, 108, 88, 62, 110, 130, -123]);
    const WINNING: Self = Self::new([16, 6, -9, 206, 99, 2, 127, 127, -202]);
    const HURRYING: Self = Self::new([9, 1, 25, 323, 102, 204, 0, 41, -100]);

    const fn new(weights: [i32; 9]) -> Self {
        Self {
            run: weights[0],
            row: weights[1],
            timely_row: weights[2],
            full_history: weights[3],
            threat: weights[4],
            second_threat: weights[5],
            timely_threat: weights[6],
            forcing_threat: weights[7],
            wasted_threat: weights[8],
        }
    }

    /// The weights for a mover who wants to reach this score.
    fn aiming_at(target: i32) -> &'static Self {
        let all = &[
            Self::HOLDING_OUT,
            Self::DRAWING,
            Self::WINNING,
            Self::HURRYING,
        ];
        &all[(target.clamp(-1, 2) + 1) as usize]
    }
}

/// The moves of one position that are still to be tried.
pub struct Ranking {
    /// For each column, its move's priority in the bits above its place, or else 0.
    moves: [i32; MAX_COLUMNS],
    weights: &'static Weights,
}

impl Ranking {
    /// Puts first the move that succeeded last time.
    #[inline(always)]
    pub fn prefer(&mut self, column: usize) {
        if let Some(ranked) = self.moves.get_mut(column).filter(|it| **it > 0) {
            *ranked += BASE_PRIORITY << PLACE_BITS;
        }
    }

    /// Counts the winning cells that a move makes or wastes. It leads to `next`.
    #[inline(always)]
    pub fn add_threats(
        &mut self,
        frame: &Frame,
        position: &Position,
        place: usize,
        next: &Position,
    ) {
        let new = next.threats & !position.own_threats & frame.up_to(position.threats);
        let (playable, by) = (frame.playable(next.taken), self.weights);
        let priority = by.threat * i32::from(new != 0)
            + by.second_threat * i32::from(has_several(new))
            + by.timely_threat * i32::from(new & timely_rows(frame, position) & !playable != 0)
            + by.forcing_threat * i32::from(new & playable != 0)
            + by.wasted_threat * i32::from(position.own_threats & 2 << place != 0);
        self.moves[frame.column_of(place)] += priority << PLACE_BITS;
    }

    #[inline(always)]
    pub fn take_best(&mut self, frame: &Frame) -> Option<usize> {
        let best = self.moves[..frame.width].iter().copied().fold(0, i32::max);
        let place = (best > 0).then_some(best as usize % (1 << PLACE_BITS))?;
        self.moves[frame.column_of(place)] = 0;
        Some(place)
    }
}

fn timely_rows(frame: &Frame, position: &Position) -> u64 {
    match position.room % 2 {
        0 => !frame.alternate_rows,
        _ => frame.alternate_rows,
    }
}

pub struct MoveOrder {
    runs_through: [u8; 64],
    /// The history of each side's move on each place. It rises when the move succeeds where others
    /// failed.
    histories: [[i32; 64]; 2],
}

impl MoveOrder {
    pub fn new(frame: &Frame) -> Self {
        let mut runs_through = [0; 64];
        for step in [1, frame.height, frame.height + 1, frame.height + 2] {
            for start in ones(frame.cells) {
                let run = [0, 1, 2, 3].map(|far| start + far * step);
                if run.iter().all(|&it| it < 64 && frame.cells >> it & 1 != 0) {
                    run.iter().for_each(|&place| runs_through[place] += 1);
                }
            }
        }
        Self {
            runs_through,
            histories: [[0; 64]; 2],
        }
    }

    /// Ranks moves by their places, for a mover who wants to reach `target`.
    #[inline(always)]
    pub fn rank(&self, frame: &Frame, position: &Position, moves: u64, target: i32) -> Ranking {
        let (by, mut ranked) = (Weights::aiming_at(target), [0; MAX_COLUMNS]);
        for place in ones(moves) {
            let history = self.histories[position.room as usize % 2][place];
            let priority = BASE_PRIORITY
                + by.run * i32::from(self.runs_through[place])
                + by.row * (place % (frame.height + 1)) as i32
                + by.timely_row * (timely_rows(frame, position) >> place & 1) as i32
                + ((by.full_history * history) >> FULL_HISTORY.ilog2());
            ranked[frame.column_of(place)] = priority << PLACE_BITS | place as i32;
        }
        Ranking {
            moves: ranked,
            weights: by,
        }
    }

    /// Notes that a move has succeeded where those on the `failed` places did not.
    pub fn record(&mut self, position: &Position, place: usize, failed: u64) {
        let histories = &mut self.histories[position.room as usize % 2];
        let mut reward = |place: usize, bonus: i32| {
            histories[place % 64] += bonus - histories[place % 64] * bonus.abs() / FULL_HISTORY;
        };
        for other in ones(failed) {
            reward(place, HISTORY_STEP);
            reward(other, -HISTORY_STEP);
        }
    }
}
