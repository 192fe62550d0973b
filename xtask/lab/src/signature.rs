//! The nodes that alpha-beta takes to a fixed depth. Almost any change of behaviour changes them.

use anyhow::{Context, Result};
use tictactoe::internal::kernel::{Aim, Moves, RootSearch};

use crate::position;

const DEPTH: usize = 8;
const POSITIONS: [(&str, &str, Aim); 8] = [
    ("15x15x5", "h8 i9 f9", Aim::Play),
    ("15x15x5", "c3 d5 f4 e4 f3 e3 e5 g3 d2 f5", Aim::Play),
    ("15x15x5", "h8 h7 i7 g9 i9 i8 g7 j10 f6 e5 j9 h9", Aim::Play),
    ("15x15x5", "h8 i9 h9 l12 i8 h10", Aim::Solve),
    ("20x20x5", "k10 l11 n10 l9 l10 m10", Aim::Play),
    ("12x12x6", "f6 g7 g6 e6 f7", Aim::Play),
    ("9x8x7", "e4 f5 f4 d4", Aim::Play),
    ("9x5x4", "a1 e3 d2", Aim::Solve),
];

pub fn count() -> Result<u64> {
    let mut nodes = 0;
    for (board, moves, aim) in POSITIONS {
        let threats = &mut position::after(board.parse()?, moves)?;
        let root = RootSearch::new(threats, Moves::playable(threats), aim);
        let (mut root, budget) = (root.context("no move")?, &mut position::budget(u64::MAX));
        for _ in 0..DEPTH {
            root.deepen(threats, budget).ok().context("it stopped")?;
        }
        nodes += budget.nodes();
    }
    Ok(nodes)
}

#[cfg(test)]
mod tests {
    /// Write a new number here only with a match that shows the gain.
    #[test]
    fn the_search_is_the_one_that_was_measured() {
        assert_eq!(super::count().unwrap(), 143_987);
    }
}
