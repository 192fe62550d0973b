//! Exact scores with no book, to compare with other solvers.

use std::io;
use std::time::Instant;

use anyhow::Result;
use tictactoe::internal::gravity::Solver;

use super::{FRAME, position_of};
use crate::position;

/// Answers each line of columns, such as `4453`, with its score, the nodes and the milliseconds.
pub fn score() -> Result<()> {
    for line in io::stdin().lines() {
        let (position, start) = (position_of(line?.trim())?, Instant::now());
        let budget = &mut position::budget(u64::MAX);
        let score = match position.can_win_at_once(FRAME) {
            true => Ok(position.win_in(1)),
            false => Solver::new(*FRAME, None, budget).score(&position),
        };
        let (nodes, ms) = (budget.nodes(), start.elapsed().as_secs_f64() * 1000.0);
        println!("{} {nodes} {ms:.3}", score.unwrap_or_default());
    }
    Ok(())
}
