//! The value of a position, and the best line from it.

use crate::analysis::{Evaluation, Value};
use crate::engine::{Analyser, Opinion};
use crate::rules::Cell;

/// The first move's share of the time. The rest is for the line's other moves.
const FIRST_MOVE_SHARE: f64 = 0.7;
const LONGEST_LINE: usize = 9;

/// Evaluates a position, or returns `None` if the game is over.
pub(crate) fn evaluate(analyser: &mut Analyser) -> Option<Evaluation> {
    let Opinion {
        value,
        cell,
        chances,
    } = opinion(analyser, FIRST_MOVE_SHARE)?;
    let mut line = vec![cell];
    while line.len() < LONGEST_LINE
        && let Some(cell) = next_move(analyser, &line, value)
    {
        line.push(cell);
    }
    Some(Evaluation {
        value,
        chances,
        line,
    })
}

/// The next move of the line. In a proved line, it must be proved to keep the value.
fn next_move(analyser: &mut Analyser, line: &[Cell], value: Value) -> Option<Cell> {
    let share = 1.0 / (LONGEST_LINE - line.len()) as f64;
    let next = analyser.after(line, |next| opinion(next, share))?;
    let value = match line.len().is_multiple_of(2) {
        true => value,
        false => value.reversed(),
    };
    let keeps_value = matches!(value, Value::Unknown | Value::Loss) || next.value == value;
    // The line is drawn on the board as it stands, where a cell has room for one mark.
    let has_room = analyser.position().mark(next.cell).is_none() && !line.contains(&next.cell);
    (keeps_value && has_room).then_some(next.cell)
}

/// The engine's opinion, except that a lost player still blocks. Otherwise the line would end
/// before it showed why the game is lost.
fn opinion(analyser: &mut Analyser, share: f64) -> Option<Opinion> {
    let opinion = analyser.opinion(&[], share)?;
    let block = analyser
        .winning_cells(1)
        .into_iter()
        .find(|&cell| analyser.position().is_legal(cell));
    let cell = block
        .filter(|_| opinion.value == Value::Loss)
        .unwrap_or(opinion.cell);
    Some(Opinion { cell, ..opinion })
}
