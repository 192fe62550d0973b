//! The provers' part in an analysis: the value of each move, the length of each win, and lines in
//! which no move is a guess.

use super::entry::Entry;
use super::{Detail, Search};
use crate::analysis::Value;
use crate::engine::analyser::Analyser;
use crate::engine::kernel::Searched;
use crate::engine::kernel::ranked::bring_to_front;
use crate::rules::Cell;

/// However many moves share the provers' nodes, each gets this many.
const LEAST_NODES: u64 = 32;
/// Where marks vanish, a draw would go round and round.
const LONGEST_DRAWN_LINE: usize = 42;

/// What is to be found of a move. Each kind gets a quarter of the nodes of the one before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Task {
    Value,
    /// Whether it wins in fewer plies than these.
    QuickerWin(usize),
    Plies,
    Line,
}

impl Search<'_, '_> {
    /// Gives the provers their turn after alpha-beta has had `nodes`. Returns whether they have
    /// nothing left to find.
    pub(super) fn prove(&mut self, nodes: u64) -> bool {
        let nodes = nodes.saturating_mul(self.analyser.searcher.proving_ratio());
        if self.may_solve {
            self.may_solve = self.solve(nodes).is_err();
        }
        let tasks = self.tasks();
        let first = tasks.iter().map(|&(_, task)| task).min();
        let each = nodes / tasks.len().max(1) as u64;
        for &(index, task) in &tasks {
            let nodes = LEAST_NODES.max(if Some(task) == first { each } else { each / 4 });
            self.analyser.budget.look_at_clock();
            if !self.analyser.budget.is_late() {
                // A task that runs out of nodes is taken up again in the next round.
                let _ = work(self.analyser, &mut self.entries[index], task, nodes);
            }
        }
        self.sort();
        !self.may_solve && self.tasks().is_empty()
    }

    /// Proves the position as a whole, which is cheaper than to prove every move.
    fn solve(&mut self, nodes: u64) -> Searched<()> {
        self.solution = self.analyser.solve(self.entries[0].cell, nodes)?;
        if let Some((value, cell)) = self.solution {
            let is_meant = |entry: &&mut Entry| entry.cell == cell || value == Value::Loss;
            for entry in self.entries.iter_mut().filter(is_meant) {
                entry.value = value;
            }
            self.sort();
        }
        Ok(())
    }

    fn tasks(&self) -> Vec<(usize, Task)> {
        let (detail, shown) = (self.query.detail, self.shown());
        let is_answered = self.solution.is_some() && detail == Detail::Value;
        if self.query.lines == 1 && (self.may_solve || is_answered) {
            return Vec::new();
        }
        let (last, wants_plies) = (&shown[shown.len() - 1], detail == Detail::Plies);
        let task_for = |(index, entry): (usize, &Entry)| {
            let is_open = entry.value == Value::Unknown && entry.may_prove;
            let task = match (last.value, last.plies) {
                _ if index < shown.len() && is_open => Task::Value,
                _ if index < shown.len() && wants_plies && entry.lacks_plies() => Task::Plies,
                _ if index < shown.len() => {
                    let has_line = detail >= Detail::Line && entry.value != Value::Unknown;
                    (has_line && entry.may_extend).then_some(Task::Line)?
                }
                // The others matter only where they could take a proved move's place.
                (Value::Draw, _) if is_open && entry.may_win && !self.may_solve => Task::Value,
                (Value::Loss, _) if wants_plies && entry.lacks_plies() => Task::Plies,
                (Value::Win, Some(plies)) if wants_plies && entry.may_win => {
                    let may_be_quicker = matches!(entry.value, Value::Win | Value::Unknown);
                    (may_be_quicker && entry.plies.is_none()).then_some(Task::QuickerWin(plies))?
                }
                _ => return None,
            };
            Some((index, task))
        };
        Vec::from_iter(self.entries.iter().enumerate().filter_map(task_for))
    }
}

fn work(analyser: &mut Analyser, entry: &mut Entry, task: Task, nodes: u64) -> Searched<()> {
    let (mover, cell) = (analyser.mover_in(0), entry.cell);
    analyser.budget.begin_stage(nodes);
    match task {
        Task::Value => {
            let index = analyser.board().offset(cell);
            entry.value = (analyser.searcher).prove_move(index, nodes, &mut analyser.budget)?;
            entry.may_prove = false;
        }
        Task::QuickerWin(plies) => {
            let moves = plies.saturating_sub(3) / 2;
            entry.may_win = analyser.after(&[cell], |next| next.wins_within(mover, moves as u8))?;
            if entry.may_win {
                entry.value = Value::Win;
                return work(analyser, entry, Task::Plies, nodes);
            }
        }
        Task::Plies => {
            // A long win's length may never be proved, and its line must not wait for that.
            let _ = work(analyser, entry, Task::Line, nodes / 4);
            analyser.budget.begin_stage(nodes);
            let winner = analyser.mover_in(usize::from(entry.value == Value::Loss));
            entry.plies = Some(1 + analyser.after(&[cell], |next| next.plies_to_win(winner))?);
            (entry.proved, entry.may_extend) = (vec![cell], true);
        }
        Task::Line => {
            while entry.may_extend {
                let next = analyser.after(&entry.proved, |now| next_move(now, entry, nodes))?;
                entry.proved.extend(next);
                entry.may_extend = next.is_some();
            }
        }
    }
    Ok(())
}

/// The next move of a proved line, from the position at its end.
fn next_move(now: &mut Analyser, entry: &Entry, nodes: u64) -> Searched<Option<Cell>> {
    now.budget.check_clock()?;
    if now.position().status().is_over() {
        return Ok(None);
    }
    let (turn, mut cells) = (entry.proved.len(), now.likeliest_moves());
    // An exact line takes no advice from alpha-beta, so that it is the same on every machine.
    if entry.plies.is_none()
        && let Some([expected, ..]) = entry.expected.strip_prefix(&entry.proved[..])
    {
        bring_to_front(&mut cells, expected);
    }
    let value = match turn % 2 {
        0 => entry.value,
        _ => entry.value.reversed(),
    };
    let Some(plies) = entry.plies.map(|plies| plies - turn) else {
        return Ok(match value {
            Value::Draw if turn >= LONGEST_DRAWN_LINE => None,
            Value::Loss => Some(cells[0]),
            _ => now.solve(cells[0], nodes)?.map(|(_, cell)| cell),
        });
    };
    // The winner must keep to the plies, and the loser must not let it do better.
    let (winner, moves) = match value {
        Value::Win => (now.mover_in(0), (plies - 1) / 2),
        _ => (now.mover_in(1), plies.saturating_sub(2) / 2),
    };
    for &cell in &cells {
        let wins = now.after(&[cell], |next| next.wins_within(winner, moves as u8))?;
        if wins == (value == Value::Win) || plies == 1 && wins {
            return Ok(Some(cell));
        }
    }
    Ok(None)
}
