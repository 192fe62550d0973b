//! Moves in the order of their priority.

use std::iter;

/// A move's priority, and its cell.
pub type Ranked = (i32, usize);

/// Of the moves from `start` on. A search seldom wants more than a few, so they are not sorted.
pub(super) fn take_best(moves: &mut Vec<Ranked>, start: usize) -> Option<usize> {
    let best = (start..moves.len()).max_by_key(|&place| moves[place].0)?;
    Some(moves.swap_remove(best).1)
}

pub(super) fn best_first(mut moves: Vec<Ranked>) -> Vec<usize> {
    iter::from_fn(|| take_best(&mut moves, 0)).collect()
}
