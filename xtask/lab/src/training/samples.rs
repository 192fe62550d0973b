//! What the model sees of each searched position of a game, and what it should make of it.

use anyhow::{Result, ensure};
use tictactoe::internal::kernel::model::Blocks;
use tictactoe::internal::kernel::model::weights::{NEARBY, SCORE_SCALE, nearness};
use tictactoe::internal::kernel::{CandidateArea, CellSet, Threats, answers_to_forks};

use super::record::{MAX_STEPS, Record, SCORE_STEP};
use super::tables::Layout;
use crate::position;

/// How much a label owes to the game's result. The rest is from the search's score.
const RESULT_SHARE: f32 = 0.3;

pub struct Sample {
    /// Where the rows of the mover's model begin.
    pub first_row: usize,
    pub blocks: Blocks,
    pub cells: Vec<FreeCell>,
    /// The moves that alpha-beta would list, with the one that it chose in front. The list is empty
    /// if the choice teaches nothing.
    pub moves: Vec<Move>,
    /// The mover's expected share of the point.
    pub label: f32,
}

pub struct FreeCell {
    /// The mover's terms, and the opponent's.
    pub terms: [[u16; 5]; 2],
    pub block: u8,
}

pub struct Move {
    /// The move's index among the free cells.
    pub place: u16,
    /// The move's nearness to each of the last two moves.
    pub nearness: [Option<u8>; 2],
}

/// The samples of a game in one of its mirror images. The images differ, as the blocks are not
/// symmetric.
pub fn of_game(record: &Record, flips: u8, layout: &Layout) -> Result<Vec<Sample>> {
    let (mut samples, mut threats) = (Vec::new(), position::empty(record.settings));
    let grid = threats.grid();
    let (candidate_area, flips) = (CandidateArea::new(grid), flips % grid.symmetries().end);
    let (mut near, mut recent) = (CellSet::default(), [None; 2]);
    let mut winner = None;
    for &(cell, steps) in &record.moves {
        let cell = grid.image(cell, flips);
        ensure!(threats.owner(cell).is_none(), "a game takes a cell twice");
        if let Some(steps) = steps {
            near &= *threats.free();
            let mut listed = answers_to_forks(&threats).unwrap_or(near);
            listed &= *threats.playable();
            // A lost side's moves only put off the end.
            let teaches = steps > -MAX_STEPS && listed.len() > 1 && listed.contains(cell);
            let moves = teaches.then(|| moves(&threats, &listed, cell, recent));
            let sample = Sample {
                first_row: layout.first_row(threats.mover()),
                blocks: Blocks(grid),
                cells: free_cells(&threats, layout),
                moves: moves.unwrap_or_default(),
                label: logistic((steps * SCORE_STEP) as f32 / SCORE_SCALE as f32),
            };
            samples.push((threats.mover(), sample));
        }
        winner = threats
            .summary_in(0)
            .wins
            .contains(cell)
            .then(|| threats.mover());
        threats.make(cell);
        near |= candidate_area.within_reach(cell);
        recent = [Some(cell), recent[0]];
    }
    let labelled = samples.into_iter().map(|(mover, mut sample)| {
        let result = winner.map_or(0.5, |winner| f32::from(winner == mover));
        sample.label += RESULT_SHARE * (result - sample.label);
        sample
    });
    Ok(labelled.collect())
}

pub fn logistic(x: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-x))
}

fn free_cells(threats: &Threats, layout: &Layout) -> Vec<FreeCell> {
    let (perspectives, players) = (
        threats.perspectives(),
        [0, 1].map(|turns| threats.mover_in(turns)),
    );
    let mut cells = Vec::with_capacity(threats.free_count());
    cells.extend(threats.free_cells().map(|cell| FreeCell {
        terms: {
            let perspectives = perspectives(cell);
            players.map(|player| layout.terms_of(player, perspectives[player]))
        },
        block: Blocks(threats.grid()).of_cell(cell) as u8,
    }));
    cells
}

fn moves(
    threats: &Threats,
    listed: &CellSet,
    chosen: usize,
    recent: [Option<usize>; 2],
) -> Vec<Move> {
    let (width, mut moves) = (threats.grid().width, Vec::with_capacity(listed.len()));
    for (place, cell) in (0..).zip(threats.free_cells()) {
        let near = |other: usize| {
            let across = (cell % width).abs_diff(other % width);
            let down = (cell / width).abs_diff(other / width);
            (across.max(down) <= NEARBY).then(|| nearness(across, down) as u8)
        };
        if listed.contains(cell) {
            let nearness = recent.map(|other| other.and_then(near));
            let at = if cell == chosen { 0 } else { moves.len() };
            moves.insert(at, Move { place, nearness });
        }
    }
    moves
}
