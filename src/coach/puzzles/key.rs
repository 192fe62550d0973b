//! One solution of a puzzle, for its hints.

use super::wins::{first_where, winning_line};
use crate::analysis::{Key, Task, Value};
use crate::coach::lines::{add_new, open_lines};
use crate::engine::Analyser;
use crate::rules::{Cell, Player};

pub(crate) fn key(analyser: &mut Analyser, task: Task) -> Option<Key> {
    analyser.allow(1.0, u64::MAX);
    let (cells, opponent) = (analyser.likeliest_moves(), analyser.mover_in(1));
    let line = match task {
        Task::Win { moves } => winning_line(analyser, moves).ok()??,
        Task::Stop { moves } => {
            vec![first_where(analyser, &cells, (opponent, moves), false).ok()??]
        }
        Task::KeepWin | Task::HoldDraw => {
            let does_it = |value| value == Value::Win || value == Value::Draw && task.is_defence();
            let found = cells
                .iter()
                .find(|&&cell| does_it(analyser.prove_move(cell)));
            vec![*found?]
        }
    };
    let owner = analyser.mover_in(task.is_defence().into());
    let clue = marks_behind(analyser, *line.first()?, owner);
    Some(Key { line, clue })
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
    let mut marks = Vec::new();
    for line in lines.iter().filter(|line| line.marks >= fewest) {
        add_new(&mut marks, &line.cells);
    }
    marks.retain(|&cell| analyser.position().mark(cell).is_some());
    marks.sort();
    marks
}
