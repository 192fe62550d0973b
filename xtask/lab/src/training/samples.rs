//! What the model sees of each searched position of a game, and what it should make of it.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use anyhow::{Result, ensure};
use tictactoe::internal::kernel::model::{self, NEARBY, SCORE_SCALE};
use tictactoe::internal::kernel::{CellSet, KINDS, Surroundings, Threats, answers_to_forks};

use super::descent::logistic;
use super::record::{MOST_STEPS, Record, SCORE_STEP};
use crate::position;

/// How much a position's label owes to the game's result. The rest is from its search.
const RESULT_SHARE: f32 = 0.3;

/// Every four kinds of shape, the strongest first. A crossing is known by its place here.
pub static CROSSINGS: LazyLock<Vec<[usize; 4]>> = LazyLock::new(|| {
    let all = (0..KINDS.pow(4)).map(|word| [3, 2, 1, 0].map(|at| word / KINDS.pow(at) % KINDS));
    all.filter(|kinds| kinds.is_sorted_by(|a, b| a >= b))
        .collect()
});

pub struct Position {
    /// For the mover and the opponent: each crossing, and how many more cells have it than did on
    /// the empty board.
    pub counts: [Vec<(u16, i16)>; 2],
    /// The mover's expected share of the point.
    pub label: f32,
}

#[derive(Clone, Copy)]
pub struct Move {
    /// The mover's, and the opponent's.
    pub crossings: [u16; 2],
    /// Their strongest kinds, as one number.
    pub contest: u8,
    /// To each of the last two moves.
    pub nearness: [Option<u8>; 2],
}

/// The moves that alpha-beta would list, with the one that it chose in front.
pub type Choice = Vec<Move>;

#[derive(Default)]
pub struct Samples {
    pub positions: Vec<Position>,
    pub choices: Vec<Choice>,
}

impl Samples {
    pub fn of(record: &Record) -> Result<Self> {
        let (mut samples, mut threats) = (Self::default(), position::empty(record.settings));
        let surroundings = Surroundings::new(threats.grid());
        let on_the_empty_board = count(&threats, 0, BTreeMap::new(), -1);
        let (mut near, mut recent) = (CellSet::default(), [None; 2]);
        let (mut movers, mut winner) = (Vec::new(), None);
        for &(cell, steps) in &record.moves {
            ensure!(threats.owner(cell).is_none(), "a game takes a cell twice");
            if let Some(steps) = steps {
                movers.push(threats.mover());
                samples.positions.push(Position {
                    counts: [0, 1].map(|turns| {
                        let counts = count(&threats, turns, on_the_empty_board.clone(), 1);
                        counts.into_iter().filter(|&(_, more)| more != 0).collect()
                    }),
                    label: logistic((steps * SCORE_STEP) as f32 / SCORE_SCALE as f32),
                });
                near &= *threats.free();
                let cells = answers_to_forks(&threats).unwrap_or(near);
                // A lost side's moves only put off the end.
                if steps > -MOST_STEPS && cells.len() > 1 && cells.contains(cell) {
                    let cells = [cell]
                        .into_iter()
                        .chain(cells.iter().filter(|&c| c != cell));
                    let moves = cells.map(|cell| describe(&threats, cell, recent));
                    samples.choices.push(moves.collect());
                }
            }
            winner = Some(threats.mover()).filter(|_| threats.summary_in(0).wins.contains(cell));
            threats.make(cell);
            near |= surroundings.within_reach(cell);
            recent = [Some(cell), recent[0]];
        }
        for (position, mover) in samples.positions.iter_mut().zip(movers) {
            let result = winner.map_or(0.5, |winner| f32::from(winner == mover));
            position.label += RESULT_SHARE * (result - position.label);
        }
        Ok(samples)
    }

    pub fn append(&mut self, mut other: Self) {
        self.positions.append(&mut other.positions);
        self.choices.append(&mut other.choices);
    }
}

type Counts = BTreeMap<u16, i16>;

fn count(threats: &Threats, turns: usize, mut counts: Counts, each: i16) -> Counts {
    for cell in threats.free_cells() {
        *counts.entry(crossing(threats, cell, turns)).or_default() += each;
    }
    counts
}

fn crossing(threats: &Threats, cell: usize, turns: usize) -> u16 {
    let mut kinds = threats.kinds(cell, threats.mover_in(turns));
    kinds.sort_unstable_by(|a, b| b.cmp(a));
    CROSSINGS.partition_point(|other| *other < kinds) as u16
}

fn describe(threats: &Threats, cell: usize, recent: [Option<usize>; 2]) -> Move {
    let width = threats.grid().width;
    let nearness = |other: usize| {
        let across = (cell % width).abs_diff(other % width);
        let down = (cell / width).abs_diff(other / width);
        (across.max(down) <= NEARBY).then(|| model::nearness(across, down) as u8)
    };
    let crossings = [0, 1].map(|turns| crossing(threats, cell, turns));
    let [own, other] = crossings.map(|crossing| CROSSINGS[usize::from(crossing)][0]);
    Move {
        crossings,
        contest: (own * KINDS + other) as u8,
        nearness: recent.map(|other| other.and_then(nearness)),
    }
}
