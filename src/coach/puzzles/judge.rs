//! Whether a move does what a puzzle asks. No answer is stored, so every move that does is right.

use super::wins::{first_where, longest_defence, winning_line};
use crate::analysis::{Flaw, Ruling, Task, Value};
use crate::engine::{Analyser, Searched, Stopped};
use crate::rules::{Cell, Status};

/// Once a move is known to be wrong, each search for a clearer reason gets this many nodes.
const EXPLAINING_NODES: u64 = 5_000;
/// A refutation is a win for the opponent in up to this many moves.
const LONGEST_REFUTATION: u8 = 4;

/// Judges a legal move.
pub(crate) fn judge(analyser: &mut Analyser, task: Task, cell: Cell) -> Searched<Ruling> {
    analyser.allow(1.0, u64::MAX);
    match task {
        Task::Win { moves } => {
            analyser.after(&[cell], |next| judge_attack(next, moves.saturating_sub(1)))
        }
        Task::Stop { moves } => analyser.after(&[cell], |next| match winning_line(next, moves)? {
            Some(line) => wrong(Flaw::Loses, line),
            None => Ok(Ruling::Right {
                reply: block_that_keeps_threat(next, moves)?,
            }),
        }),
        Task::KeepWin | Task::HoldDraw => match analyser.prove_move(cell) {
            Value::Unknown => Err(Stopped),
            value if task.is_done_by(value) => Ok(Ruling::Right { reply: None }),
            value => analyser.after(&[cell], |next| refute(next, value)),
        },
    }
}

fn wrong(flaw: Flaw, refutation: Vec<Cell>) -> Searched<Ruling> {
    Ok(Ruling::Wrong { flaw, refutation })
}

/// Judges the position after an attacking move, with `left` more moves to win in.
fn judge_attack(analyser: &mut Analyser, left: u8) -> Searched<Ruling> {
    match analyser.position().status() {
        Status::Turn(_) => {}
        Status::Winner(winner) if winner == analyser.mover_in(1) => {
            return Ok(Ruling::Right { reply: None });
        }
        Status::Winner(_) => return wrong(Flaw::Loses, Vec::new()),
        Status::Draw => return wrong(Flaw::FallsShort, Vec::new()),
    }
    let (reply, length) = longest_defence(analyser, left)?;
    if length.is_some() {
        return Ok(Ruling::Right { reply: Some(reply) });
    }
    if let Some(line) = short_win(analyser) {
        return wrong(Flaw::Loses, line);
    }
    analyser.allow(1.0, EXPLAINING_NODES);
    match longest_defence(analyser, left.saturating_add(2)) {
        Ok((reply, Some(_))) => wrong(Flaw::TooSlow, vec![reply]),
        Ok((reply, None)) => wrong(Flaw::FallsShort, vec![reply]),
        Err(Stopped) => wrong(Flaw::FallsShort, vec![reply]),
    }
}

/// A right defence against a win in `moves` moves may be a threat that only puts the win off. This
/// then returns the attacker's block, after which the same task is set again.
pub(super) fn block_that_keeps_threat(
    analyser: &mut Analyser,
    moves: u8,
) -> Searched<Option<Cell>> {
    let (attacker, [block]) = (analyser.mover_in(0), &analyser.winning_cells(1)[..]) else {
        return Ok(None);
    };
    if analyser.position().is_foul(*block) {
        return Ok(None);
    }
    analyser.after(&[*block], |next| {
        let cells = next.likeliest_moves();
        let mut has = |length, wins| {
            first_where(next, &cells, (attacker, length), wins).map(|it| it.is_some())
        };
        let is_as_before = !has(1, true)? && has(moves, true)? && has(moves, false)?;
        Ok(is_as_before.then_some(*block))
    })
}

/// Refutes a move that is proved to have this value, where a better one was asked for. `analyser`
/// holds the position after the move.
fn refute(analyser: &mut Analyser, value: Value) -> Searched<Ruling> {
    let line = short_win(analyser).unwrap_or_else(|| {
        let opinion = analyser.opinion(&[], 1.0);
        Vec::from_iter(opinion.map(|opinion| opinion.cell))
    });
    match value {
        Value::Loss => wrong(Flaw::Loses, line),
        _ => wrong(Flaw::FallsShort, line),
    }
}

fn short_win(analyser: &mut Analyser) -> Option<Vec<Cell>> {
    analyser.allow(1.0, EXPLAINING_NODES);
    winning_line(analyser, LONGEST_REFUTATION).ok()?
}
