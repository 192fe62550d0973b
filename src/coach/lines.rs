//! The lines on the board that the coach points to.

use crate::engine::Analyser;
use crate::rules::{Cell, Player};

/// A run of K cells that holds only one player's marks, and by which that player could win.
pub(super) struct OpenLine {
    pub cells: Vec<Cell>,
    pub marks: usize,
}

/// A player's open lines through a free cell.
pub(super) fn open_lines(analyser: &Analyser, cell: Cell, player: Player) -> Vec<OpenLine> {
    let mut lines = Vec::new();
    for cells in analyser.board().stretches_through(cell) {
        if let Some(lack) = analyser.position().lack(&cells, player) {
            let marks = cells.len() - lack;
            lines.push(OpenLine { cells, marks });
        }
    }
    lines
}

/// The open line through a cell that has the most marks, if it has any.
pub(super) fn best_line(analyser: &Analyser, cell: Cell, player: Player) -> Option<OpenLine> {
    let lines = open_lines(analyser, cell, player).into_iter();
    lines
        .max_by_key(|line| line.marks)
        .filter(|line| line.marks > 0)
}

/// The cells of the lines through a cell that lack `lack` marks: 1 for a win, 2 for a threat.
pub(super) fn lines_lacking(
    analyser: &Analyser,
    cell: Cell,
    player: Player,
    lack: usize,
) -> Vec<Cell> {
    let mut cells = Vec::new();
    for line in open_lines(analyser, cell, player) {
        if line.marks + lack == line.cells.len() {
            add_new(&mut cells, &line.cells);
        }
    }
    cells
}

pub(super) fn add_new(cells: &mut Vec<Cell>, more: &[Cell]) {
    for cell in more {
        if !cells.contains(cell) {
            cells.push(*cell);
        }
    }
}
