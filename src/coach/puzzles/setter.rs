//! Finds what can be asked of a position: a task that some move does, and some move fails.

use super::judge::judge;
use super::wins::{first_where, quickest_win};
use crate::analysis::{NoTask, Ruling, Task, Value};
use crate::engine::{Analyser, Searched, Stopped};
use crate::rules::Cell;

/// The longest win, in the winner's moves. Nobody would play out a longer one as a puzzle.
const LONGEST_WIN: u8 = 9;
const LONGEST_THREAT: u8 = 5;
/// The nodes for telling the defences against a threat from the moves that only lose later.
const SHARPENING_NODES: u64 = 200_000;
const VALUING_SHARE: f64 = 0.25;
/// The share of the time left for a search that has another to fall back on.
const FIRST_TRY_SHARE: f64 = 0.6;

type Finding = Result<Task, NoTask>;

/// Finds a task in an unfinished game for two. If a legal move was `missed`, the task is one that
/// this move fails.
pub(crate) fn find_task(analyser: &mut Analyser, missed: Option<Cell>) -> Finding {
    let unproved = Err(NoTask::NothingProved);
    let suspects = missed.map_or(analyser.position().legal_moves(), |cell| vec![cell]);
    let opinion = analyser.opinion(&[], VALUING_SHARE);
    let task = match opinion.map_or(Value::Unknown, |opinion| opinion.value) {
        Value::Loss => Err(NoTask::Lost),
        Value::Win => counted_win(analyser)
            .or_else(|Stopped| by_values(analyser, Value::Win))
            .unwrap_or(Err(NoTask::WinTooDeep)),
        Value::Draw => by_values(analyser, Value::Draw)
            .or_else(|Stopped| defence(analyser, &suspects))
            .unwrap_or(unproved),
        Value::Unknown => defence(analyser, &suspects).unwrap_or(unproved),
    }?;
    match missed.map(|cell| judge(analyser, task, cell)) {
        None | Some(Ok(Ruling::Wrong { .. })) => Ok(task),
        _ => unproved,
    }
}

fn counted_win(analyser: &mut Analyser) -> Searched<Finding> {
    analyser.allow(FIRST_TRY_SHARE, u64::MAX);
    let (mover, mut cells) = (analyser.mover_in(0), analyser.likeliest_moves());
    let moves = quickest_win(analyser, mover, LONGEST_WIN)?.ok_or(Stopped)?;
    cells.reverse();
    let failure = first_where(analyser, &cells, (mover, moves - 1), false)?;
    Ok(failure
        .and(Some(Task::Win { moves }))
        .ok_or(NoTask::EveryMoveWorks))
}

/// Finds a task by proving every move's value. `best` is the value of the position.
fn by_values(analyser: &mut Analyser, best: Value) -> Searched<Finding> {
    let mut failures = Vec::new();
    let is_complete = analyser.prove_moves(FIRST_TRY_SHARE, &mut |cell, value| {
        failures.extend((value != best).then_some(cell));
        true
    });
    if !is_complete {
        return Err(Stopped);
    }
    analyser.allow(1.0, u64::MAX);
    let at_once = (analyser.mover_in(1), 1);
    Ok(match first_where(analyser, &failures, at_once, false)? {
        _ if failures.is_empty() => Err(NoTask::EveryMoveWorks),
        _ if best == Value::Win => Ok(Task::KeepWin),
        Some(_) => Ok(Task::HoldDraw),
        None => Ok(Task::Stop { moves: 1 }),
    })
}

/// Finds a defence task against a win that one of the `suspects` allows. A move that only loses a
/// little later must not count, so the task looks as far ahead as it takes to tell the defences
/// apart.
fn defence(analyser: &mut Analyser, suspects: &[Cell]) -> Searched<Finding> {
    analyser.allow(1.0, u64::MAX);
    let opponent = analyser.mover_in(1);
    let mut moves = 1;
    while first_where(analyser, suspects, (opponent, moves), true)?.is_none() {
        moves = (moves < LONGEST_THREAT)
            .then_some(moves + 1)
            .ok_or(Stopped)?;
    }
    let mut defences = holding(analyser, analyser.position().legal_moves(), moves)?;
    analyser.allow(1.0, SHARPENING_NODES);
    for longer in moves + 1..=LONGEST_THREAT {
        match holding(analyser, defences.clone(), longer) {
            Ok(fewer) if fewer.len() < defences.len() => (defences, moves) = (fewer, longer),
            Ok(_) => {}
            Err(Stopped) => break,
        }
    }
    Ok(defences
        .first()
        .map(|_| Task::Stop { moves })
        .ok_or(NoTask::Lost))
}

/// The cells after which the opponent has no win within `moves` moves.
fn holding(analyser: &mut Analyser, cells: Vec<Cell>, moves: u8) -> Searched<Vec<Cell>> {
    let (opponent, mut holding) = (analyser.mover_in(1), Vec::new());
    for cell in cells {
        holding.extend(first_where(analyser, &[cell], (opponent, moves), false)?);
    }
    Ok(holding)
}
