//! What two players' threats decide with no search.

use super::score::{DRAW, win_at};
use crate::engine::kernel::threats::Threats;

pub enum QuickResult {
    /// The exact score.
    Known(i32),
    /// The one move that does not lose at once.
    Block(usize),
    Open,
}

pub fn quick_result(threats: &Threats, ply: usize) -> QuickResult {
    let (own, other) = (threats.summary_in(0), threats.summary_in(1));
    if !own.wins.is_empty() {
        return QuickResult::Known(win_at(ply + 1));
    }
    if !other.wins.is_empty() {
        let mut wins = other.wins.iter();
        return match (wins.next(), wins.next()) {
            (Some(block), None) if threats.playable().contains(block) => QuickResult::Block(block),
            _ if threats.is_stalemate() => QuickResult::Known(DRAW),
            _ => QuickResult::Known(-win_at(ply + 2)),
        };
    }
    if !own.forks.is_empty() {
        return QuickResult::Known(win_at(ply + 3));
    }
    if !own.doubles.is_empty() && own.doubles.iter().any(|cell| wins_by_double(threats, cell)) {
        return QuickResult::Known(win_at(ply + 5));
    }
    if threats.is_live() {
        QuickResult::Open
    } else {
        QuickResult::Known(DRAW)
    }
}

/// One reply cannot lie in both lines of a double threat, so only a four can hold it up.
fn wins_by_double(threats: &Threats, cell: usize) -> bool {
    let other = threats.summary_in(1);
    match threats.winning_cells_after(cell, threats.mover()).next() {
        Some(block) => !other.fours.contains(block) && !other.forks.contains(block),
        None => other.fours.is_empty() && other.forks.is_empty(),
    }
}
