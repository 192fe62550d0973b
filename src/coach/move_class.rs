//! What a reviewed move did, and what came of it or was better.

use super::lines::lines_lacking;
use super::pitfalls::{board_taken, pitfall_of};
use super::reason::{blocked_by, plain_reason, winning_fork};
use crate::analysis::{Assessment, Benefit, Eval, Grade, Harm, MoveClass, Reason, Value};
use crate::engine::Analyser;
use crate::rules::{Cell, Player};

/// The move that was played, as the rest of the game showed it to be.
pub(super) struct Judged {
    pub cell: Cell,
    /// The move's value for its player.
    pub value: Value,
    pub grade: Grade,
    /// The evaluations of the positions before the move and after it.
    pub eval: Eval,
    pub later: Eval,
}

/// A move's class, its assessment, and the cells of the lines that the class is about.
pub(super) fn describe(
    analyser: &mut Analyser,
    played: &Judged,
) -> (MoveClass, Option<Assessment>, Vec<Cell>) {
    if analyser.position().is_foul(played.cell) {
        let lit = analyser.position().cells_behind_restriction(played.cell);
        return (MoveClass::Fouled, None, lit);
    }
    let reason = plain_reason(analyser, played.cell);
    if reason == Reason::Win {
        return (MoveClass::Won, None, Vec::new());
    }
    if let Some(&win) = analyser.winning_cells(0).first() {
        let lit = lines_lacking(analyser, win, analyser.mover_in(0), 1);
        return (MoveClass::OverlookedWin(win), None, lit);
    }
    let ((class, lit), assessment) = match played.eval.cell {
        Some(better) if played.grade != Grade::Sound => {
            let benefit = benefit(analyser, better, played.eval.value);
            (
                harm(analyser, played, better),
                Assessment::BetterMove(better, benefit),
            )
        }
        _ => (
            merit(analyser, played.cell, reason),
            assessment(analyser, played),
        ),
    };
    (class, Some(assessment), lit)
}

/// What a sound move does at first sight.
fn merit(analyser: &mut Analyser, cell: Cell, reason: Reason) -> (MoveClass, Vec<Cell>) {
    match (reason, blocked_by(analyser, cell)) {
        (_, Some(turns)) => {
            let rival = analyser.mover_in(turns);
            (
                MoveClass::Blocked(rival),
                lines_lacking(analyser, cell, rival, 1),
            )
        }
        (Reason::Fork, _) => (
            MoveClass::Forked,
            lines_lacking(analyser, cell, analyser.mover_in(0), 2),
        ),
        (Reason::BlockFork, _) => (MoveClass::StoppedFork, Vec::new()),
        _ => match pitfall_of(analyser, cell) {
            // It is often right to give up a small board.
            Some((pitfall, lit)) if pitfall.harm > Harm::SendsToTake => {
                (MoveClass::FellInto(pitfall), lit)
            }
            _ => {
                let board = board_taken(analyser.position(), cell);
                (
                    board.map_or(MoveClass::Quiet, MoveClass::TookBoard),
                    Vec::new(),
                )
            }
        },
    }
}

fn assessment(analyser: &Analyser, played: &Judged) -> Assessment {
    match played.value {
        Value::Win => Assessment::ForcedWin(analyser.mover_in(0)),
        Value::Loss => Assessment::LostTo(analyser.mover_in(1)),
        Value::Draw if played.later.cell.is_none() => Assessment::Drawn,
        Value::Draw => Assessment::ForcedDraw,
        Value::Unknown => Assessment::estimated(played.later.chances),
    }
}

/// What a mistake allowed.
fn harm(analyser: &mut Analyser, played: &Judged, better: Cell) -> (MoveClass, Vec<Cell>) {
    let unblocked = blocked_by(analyser, better).map(|turns| analyser.mover_in(turns));
    match pitfall_of(analyser, played.cell) {
        Some((pitfall, lit)) if unblocked.is_none() => (MoveClass::FellInto(pitfall), lit),
        _ => analyser.after(&[played.cell], |next| {
            allowed(next, played, better, unblocked)
        }),
    }
}

/// What the opponent can do after a mistake. `analyser` holds the position after it.
fn allowed(
    analyser: &mut Analyser,
    played: &Judged,
    better: Cell,
    unblocked: Option<Player>,
) -> (MoveClass, Vec<Cell>) {
    let rival = analyser.mover_in(0);
    let fork = winning_fork(analyser).filter(|_| analyser.players() == 2);
    match (unblocked, fork, played.later.cell) {
        (Some(rival), ..) => (
            MoveClass::DidNotBlock(rival),
            lines_lacking(analyser, better, rival, 1),
        ),
        (_, Some(fork), _) => (
            MoveClass::AllowedFork { rival, fork },
            lines_lacking(analyser, fork, rival, 2),
        ),
        (.., Some(start)) if played.value == Value::Loss => {
            let lit = lines_lacking(analyser, start, rival, 2);
            let is_threat = analyser.after(&[start], |next| !next.winning_cells(1).is_empty());
            let lit = if is_threat { lit } else { Vec::new() };
            (
                MoveClass::AllowedWin {
                    rival,
                    start,
                    is_threat,
                },
                lit,
            )
        }
        _ => (plain_harm(played), Vec::new()),
    }
}

fn plain_harm(played: &Judged) -> MoveClass {
    match (played.grade, played.later.chances.leader()) {
        (Grade::MissedWin, _) => MoveClass::LetWinSlip,
        (Grade::Losing, Some(leader)) => MoveClass::HandedGameTo(leader),
        _ => MoveClass::Weak,
    }
}

fn benefit(analyser: &mut Analyser, better: Cell, value: Value) -> Benefit {
    match (plain_reason(analyser, better), value) {
        (Reason::Block, _) => Benefit::Blocks,
        (Reason::Fork, _) => Benefit::Forks,
        (_, Value::Win) => Benefit::Wins,
        (_, Value::Draw) => Benefit::Draws,
        (Reason::BlockFork, _) => Benefit::StopsFork,
        _ => Benefit::Unproved,
    }
}
