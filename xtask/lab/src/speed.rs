//! The native build's side of `tests/bench/speed.js`.

use std::io;
use std::time::Instant;

use anyhow::{Context, Result};
use tictactoe::internal::TABLE_BYTES;
use tictactoe::internal::kernel::{Aim, Budget, Limits, Moves, NODES_PER_CLOCK_CHECK, RootSearch};

use crate::position;

/// Answers each line of `BOARD MS MOVES` with the nodes and the time that its search took.
/// Before that, it tells how many nodes a search takes between two looks at the clock.
pub fn answer() -> Result<()> {
    println!("{NODES_PER_CLOCK_CHECK}");
    for line in io::stdin().lines() {
        let line = line?;
        let mut words = line.splitn(3, ' ');
        let mut word = || words.next().context("expected BOARD MS MOVES");
        let (board, deadline, start) = (word()?.parse()?, word()?.parse()?, Instant::now());
        let now = || start.elapsed().as_secs_f64() * 1000.0;
        let threats = &mut position::after(board, word()?)?;
        let budget = &mut Budget::new(Limits {
            now: &now,
            deadline,
            ..Limits::untimed(TABLE_BYTES)
        });
        let root = RootSearch::new(threats, Moves::playable(threats), Aim::Play);
        let _ = root.context("no move")?.advance(threats, budget);
        println!("{} {}", budget.nodes(), now());
    }
    Ok(())
}
