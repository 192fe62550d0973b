//! Why a move is worth playing.

use super::pitfalls::is_fatal;
use crate::analysis::Reason;
use crate::engine::Analyser;
use crate::rules::Cell;

/// The first reason that holds of a move and needs no search, or else `Positional`.
pub(super) fn plain_reason(analyser: &mut Analyser, cell: Cell) -> Reason {
    if analyser.winning_cells(0).contains(&cell) {
        return Reason::Win;
    }
    if blocked_by(analyser, cell).is_some() {
        return Reason::Block;
    }
    if is_fatal(analyser, cell) {
        return Reason::Positional;
    }
    // Whoever can win at once needs no fork.
    let had_fork = first_rival_with(analyser, Analyser::fork_cells).is_some()
        && first_rival_with(analyser, Analyser::winning_cells).is_none();
    analyser.after(&[cell], |next| {
        if next.winning_cells(next.players() - 1).len() > 1 {
            Reason::Fork
        } else if had_fork && !is_open_to_a_fork(next) {
            Reason::BlockFork
        } else {
            Reason::Positional
        }
    })
}

/// In how many turns the first opponent moves who would win on this cell.
pub(super) fn blocked_by(analyser: &Analyser, cell: Cell) -> Option<usize> {
    (1..analyser.players()).find(|&turns| analyser.winning_cells(turns).contains(&cell))
}

/// In how many turns the first opponent moves who has such cells, and the cells.
pub(super) fn first_rival_with<'a>(
    analyser: &Analyser<'a>,
    cells: fn(&Analyser<'a>, usize) -> Vec<Cell>,
) -> Option<(usize, Vec<Cell>)> {
    let mut rivals = (1..analyser.players()).map(|turns| (turns, cells(analyser, turns)));
    rivals.find(|(_, cells)| !cells.is_empty())
}

/// A fork for the mover of two players that wins: it leaves the other no winning cell.
pub(super) fn winning_fork(analyser: &Analyser) -> Option<Cell> {
    let threats = analyser.winning_cells(1);
    let mut forks = analyser.fork_cells(0).into_iter();
    forks.find(|&fork| threats.iter().all(|&threat| threat == fork))
}

/// Whether the player who has just moved can be forked. Among three or four a threat is no defence,
/// as another player may block it.
fn is_open_to_a_fork(analyser: &Analyser) -> bool {
    match analyser.players() {
        2 => winning_fork(analyser).is_some(),
        players => (0..players - 1).any(|turns| !analyser.fork_cells(turns).is_empty()),
    }
}
