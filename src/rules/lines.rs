//! Lines of marks, as most rule sets count them.

use super::{Cell, DIRECTIONS, Player, Setup, Status};

/// Whether a run of marks counts as a line, given its length and K.
pub(super) type Counts = fn(usize, usize) -> bool;

pub(super) const K_OR_MORE: Counts = |length, in_a_row| length >= in_a_row;

/// The runs that count, from end to end.
pub(super) fn lines_made(setup: &Setup, counts: Counts) -> Vec<Vec<Cell>> {
    // Play stops at the first line, so only marks that were set up can hold one elsewhere.
    match setup.moves.last() {
        Some(&last) => lines_through_marks(setup, &[last], counts),
        None => lines_through_marks(setup, &setup.marked_cells(), counts),
    }
}

/// The lines through the marks on these cells, each listed once.
pub(super) fn lines_through_marks(setup: &Setup, cells: &[Cell], counts: Counts) -> Vec<Vec<Cell>> {
    let (board, mut lines) = (setup.settings.board(), Vec::new());
    let has_enough = |it: &Player| setup.sets.held[it.index()].count_on(board) >= board.in_a_row();
    for &cell in cells {
        let Some(owner) = setup.mark(cell).filter(has_enough) else {
            continue;
        };
        for line in lines_through(setup, cell, owner, counts) {
            if !lines.contains(&line) {
                lines.push(line);
            }
        }
    }
    lines
}

/// The lines through a cell, as they would be if `owner` held it.
pub(super) fn lines_through(
    setup: &Setup,
    cell: Cell,
    owner: Player,
    counts: Counts,
) -> Vec<Vec<Cell>> {
    let (board, mut lines) = (setup.settings.board(), Vec::new());
    for step @ (across, down) in DIRECTIONS {
        let (before, after) = setup.sets.held[owner.index()].runs_beside(cell, step, board);
        let length = before + 1 + after;
        if counts(length, board.in_a_row()) {
            let start = board
                .ray(cell, (-across, -down))
                .nth(before)
                .unwrap_or(cell);
            lines.push(board.ray(start, step).take(length).collect());
        }
    }
    lines
}

/// A game's status. The winner is tested before the draw, as the last move can win.
pub(super) fn status_after(setup: &Setup, winner: Option<Player>) -> Status {
    match winner {
        Some(winner) => Status::Winner(winner),
        None if setup.moves_left() == 0 => Status::Draw,
        None => Status::Turn(setup.actor()),
    }
}

/// Whether some run of K cells that `counts` holds no other's mark, and the player has the turns to
/// fill it.
pub(super) fn can_fill_a_stretch(
    setup: &Setup,
    player: Player,
    counts: &dyn Fn(&[Cell]) -> bool,
) -> bool {
    let (turns_left, mut cells) = (setup.turns_left(player), Vec::new());
    setup.settings.board().stretches().any(|stretch| {
        cells.clear();
        cells.extend(stretch);
        setup
            .lack(&cells, player)
            .is_some_and(|lack| lack <= turns_left)
            && counts(&cells)
    })
}
