//! What the review says of a move: what it did, and what was better.

use super::Reason;
use super::lines::lines_lacking;
use super::reason::{blocked_by, plain_reason, winning_fork};
use super::remark::{Grade, Played, Remark};
use super::words::{A_FORK, place};
use crate::engine::{Analyser, Value};
use crate::rules::Cell;

/// A lead of less than this reads as an even game.
const WORTH_A_WORD: i8 = 25;

/// The text, and the lines that it speaks of.
pub(super) fn comment(
    analyser: &mut Analyser,
    played: &Played,
    remark: &Remark,
) -> (String, Vec<Cell>) {
    let (board, mover) = (analyser.board(), analyser.mover_in(0));
    let opening = format!("Player {mover} played {}", place(board, played.cell));
    let reason = plain_reason(analyser, played.cell);
    if reason == Reason::Win {
        return (format!("{opening} and won."), Vec::new());
    }
    if let Some(&win) = analyser.winning_cells(0).first() {
        let text = format!("{opening}, but could have won at {}.", place(board, win));
        return (text, lines_lacking(analyser, win, mover, 1));
    }
    let (middle, ending, lit) = match remark.standing.cell {
        Some(better) if remark.grade != Grade::Sound => {
            let (harm, lit) = harm(analyser, played, better, remark);
            (harm, remedy(analyser, better, remark), lit)
        }
        _ => {
            let (merit, lit) = merit(analyser, played.cell, reason);
            (merit, outlook(analyser, played, remark), lit)
        }
    };
    (format!("{opening}{middle}. {ending}"), lit)
}

/// What a sound move does at first sight, as the end of a sentence.
fn merit(analyser: &Analyser, cell: Cell, reason: Reason) -> (String, Vec<Cell>) {
    match (reason, blocked_by(analyser, cell)) {
        (_, Some(turns)) => {
            let rival = analyser.mover_in(turns);
            (
                format!(" to block Player {rival}"),
                lines_lacking(analyser, cell, rival, 1),
            )
        }
        (Reason::Fork, _) => (
            format!(" and made {A_FORK}"),
            lines_lacking(analyser, cell, analyser.mover_in(0), 2),
        ),
        (Reason::BlockFork, _) => (", which stops a fork for now".into(), Vec::new()),
        _ => Default::default(),
    }
}

fn outlook(analyser: &Analyser, played: &Played, remark: &Remark) -> String {
    let (mover, next, chances) = (
        analyser.mover_in(0),
        analyser.mover_in(1),
        played.later.chances,
    );
    match (played.value, chances.leader()) {
        (Value::Win, _) => format!("Player {mover} can force a win."),
        (Value::Loss, _) if remark.is_proved => {
            format!("No move could stop Player {next} from winning.")
        }
        (Value::Loss, _) => format!("Player {next} can win, and no better move was found."),
        (Value::Draw, _) if played.later.cell.is_none() => "The game is a draw.".into(),
        (Value::Draw, _) => "With perfect play it is a draw.".into(),
        (_, Some(leader)) if chances.seem_won_by(leader) => {
            format!("Player {leader} seems to be winning.")
        }
        (_, Some(leader)) if chances.of(leader) >= WORTH_A_WORD => {
            format!("Player {leader} seems to stand better.")
        }
        _ => "The game looks even.".into(),
    }
}

/// What a mistake allowed, as the end of a sentence.
fn harm(
    analyser: &mut Analyser,
    played: &Played,
    better: Cell,
    remark: &Remark,
) -> (String, Vec<Cell>) {
    let (board, next) = (analyser.board(), analyser.mover_in(1));
    let unblocked = blocked_by(analyser, better).map(|turns| analyser.mover_in(turns));
    analyser.make(played.cell);
    let fork = winning_fork(analyser).filter(|_| analyser.players() == 2);
    let harm = match (unblocked, fork, played.later.cell) {
        (Some(rival), ..) => (
            format!(" and did not block Player {rival}'s line"),
            lines_lacking(analyser, better, rival, 1),
        ),
        (_, Some(fork), _) => (
            format!(
                ". That let Player {next} make a fork at {}",
                place(board, fork)
            ),
            lines_lacking(analyser, fork, next, 2),
        ),
        (.., Some(start)) if played.value == Value::Loss => {
            let lit = lines_lacking(analyser, start, next, 2);
            let how = if lit.is_empty() { "" } else { " with a threat" };
            let start = place(board, start);
            (
                format!(". That let Player {next} force a win, starting{how} at {start}"),
                lit,
            )
        }
        _ => (plain_harm(played, remark), Vec::new()),
    };
    analyser.unmake();
    harm
}

fn plain_harm(played: &Played, remark: &Remark) -> String {
    match (remark.grade, played.later.chances.leader()) {
        (Grade::MissedWin, _) if remark.is_proved => " and let a win slip".into(),
        (Grade::MissedWin, _) => " and seems to have let a win slip".into(),
        (Grade::Losing, Some(leader)) => {
            format!(". After that, Player {leader} seems to be winning")
        }
        _ => ", which looks weak".into(),
    }
}

fn remedy(analyser: &mut Analyser, better: Cell, remark: &Remark) -> String {
    let (name, value) = (place(analyser.board(), better), remark.standing.value);
    let why = match (plain_reason(analyser, better), value) {
        (Reason::Block, _) => ", which blocks it",
        (Reason::Fork, _) => ", which makes a fork",
        (_, Value::Win) => ", which forces a win",
        (_, Value::Draw) => ", which holds the draw",
        (Reason::BlockFork, _) => ", which stops a fork",
        _ => "",
    };
    match remark.is_proved {
        true => format!("Better was {name}{why}."),
        false => format!("It seems better to play {name}{why}."),
    }
}
