//! One solution of a puzzle, for its hints.

use super::judge::block_that_keeps_threat;
use super::wins::winning_line;
use crate::analysis::{Key, Task};
use crate::coach::lines::open_lines;
use crate::engine::{Analyser, Searched};
use crate::rules::{Cell, Player};

pub(crate) fn key(analyser: &mut Analyser, task: Task) -> Option<Key> {
    analyser.allow(1.0, u64::MAX);
    let cells = analyser.likeliest_moves();
    let line = match task {
        Task::Win { moves } => winning_line(analyser, moves).ok()??,
        Task::Stop { moves } => vec![lasting_defence(analyser, &cells, moves).ok()??],
        Task::KeepWin | Task::HoldDraw => {
            let does_it = |&cell: &Cell| task.is_done_by(analyser.prove_move(cell));
            vec![cells.into_iter().find(does_it)?]
        }
    };
    let owner = analyser.mover_in(task.is_defence().into());
    let mut clue = marks_behind(analyser, *line.first()?, owner);
    // Among small boards, the point of a move is where it sends the opponent.
    if task != (Task::Win { moves: 1 }) && !analyser.position().overlay().small_boards.is_empty() {
        clue.clear();
    }
    Some(Key { line, clue })
}

/// A defence that ends the puzzle, or else one that puts the threat off.
fn lasting_defence(analyser: &mut Analyser, cells: &[Cell], moves: u8) -> Searched<Option<Cell>> {
    let (opponent, mut delay) = (analyser.mover_in(1), None);
    for &cell in cells {
        if !analyser.after(&[cell], |next| next.wins_within(opponent, moves))? {
            match analyser.after(&[cell], |next| block_that_keeps_threat(next, moves))? {
                Some(_) => delay = delay.or(Some(cell)),
                None => return Ok(Some(cell)),
            }
        }
    }
    Ok(delay)
}

/// A player's marks in their fullest lines through a cell.
fn marks_behind(analyser: &Analyser, cell: Cell, owner: Player) -> Vec<Cell> {
    let lines = open_lines(analyser, cell, owner);
    let (fullest, in_a_row) = (
        lines.iter().map(|line| line.marks).max().unwrap_or(0),
        analyser.board().in_a_row(),
    );
    // A line that the move completes says it all. Otherwise two lines often cross there.
    let fewest = match fullest + 1 == in_a_row {
        true => fullest,
        false => in_a_row - 3,
    };
    let is_behind = |cell: &Cell| {
        let mut full_lines = lines.iter().filter(|line| line.marks >= fewest);
        analyser.position().mark(*cell).is_some()
            && full_lines.any(|line| line.cells.contains(cell))
    };
    analyser.board().cells().filter(is_behind).collect()
}
