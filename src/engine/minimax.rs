//! Minimax with alpha-beta pruning, one move deeper at a time.
//!
//! Scores are from the searching player's side. With three or four players, all the others are
//! taken to play against that one.

use super::lines::Lines;
use crate::rules::Player;

/// A win scores this plus the cells still free, so a quicker win and a later loss score higher.
const WIN: i32 = 1 << 30;
const DRAW: i32 = 0;
/// Reading the clock costs more than a node does, above all in a browser.
const NODES_PER_CLOCK_CHECK: u32 = 512;

struct OutOfTime;

/// The first of the best `candidates` at the greatest depth that there was time to finish.
pub(super) fn search(
    lines: &mut Lines,
    candidates: &[usize],
    out_of_time: &dyn Fn() -> bool,
) -> Option<usize> {
    let mut best = *candidates.first()?;
    if candidates.len() == 1 {
        return Some(best);
    }
    let mut search = Search {
        me: lines.mover(),
        lines,
        nodes: 0,
        out_of_time,
    };
    for depth in 1..=search.lines.free_count() {
        let Ok((cell, score)) = search.root(candidates, depth) else {
            break;
        };
        best = cell;
        if score.abs() >= WIN {
            break;
        }
    }
    Some(best)
}

struct Search<'a> {
    lines: &'a mut Lines,
    me: Player,
    nodes: u32,
    out_of_time: &'a dyn Fn() -> bool,
}

/// `alpha` is the score that the searcher is already sure of; `beta`, what the opponents are.
#[derive(Clone, Copy)]
struct Bounds {
    alpha: i32,
    beta: i32,
}

impl Search<'_> {
    fn root(&mut self, candidates: &[usize], depth: usize) -> Result<(usize, i32), OutOfTime> {
        let mut best = candidates[0];
        let mut bounds = Bounds {
            alpha: i32::MIN,
            beta: i32::MAX,
        };
        for &cell in candidates {
            let score = self.score_move(cell, depth, 0, bounds)?;
            if score > bounds.alpha {
                (best, bounds.alpha) = (cell, score);
            }
        }
        Ok((best, bounds.alpha))
    }

    /// `estimate` sums the gains on the way here, and is the score where the depth runs out.
    fn score_move(
        &mut self,
        cell: usize,
        depth: usize,
        estimate: i32,
        bounds: Bounds,
    ) -> Result<i32, OutOfTime> {
        self.nodes = self.nodes.wrapping_add(1);
        if self.nodes.is_multiple_of(NODES_PER_CLOCK_CHECK) && (self.out_of_time)() {
            return Err(OutOfTime);
        }
        let (mover, free) = (self.lines.mover(), self.lines.free_count());
        let side = if mover == self.me { 1 } else { -1 };
        if self.lines.wins(cell, mover) {
            return Ok(side * (WIN + free as i32));
        }
        if free == 1 {
            return Ok(DRAW);
        }
        let estimate = estimate + side * self.lines.gain(cell);
        if depth == 1 {
            return Ok(estimate);
        }
        self.lines.place(cell);
        let score = self.score_position(depth - 1, estimate, bounds);
        self.lines.lift(cell);
        score
    }

    fn score_position(
        &mut self,
        depth: usize,
        estimate: i32,
        mut bounds: Bounds,
    ) -> Result<i32, OutOfTime> {
        let maximising = self.lines.mover() == self.me;
        for cell in 0..self.lines.cell_count() {
            if !self.lines.is_free(cell) {
                continue;
            }
            let score = self.score_move(cell, depth, estimate, bounds)?;
            if maximising {
                bounds.alpha = bounds.alpha.max(score);
            } else {
                bounds.beta = bounds.beta.min(score);
            }
            if bounds.alpha >= bounds.beta {
                break;
            }
        }
        Ok(if maximising {
            bounds.alpha
        } else {
            bounds.beta
        })
    }
}
