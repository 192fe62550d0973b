//! Which move to suggest, and what can be proved of it.

use super::ideas::explain;
use super::reason::{first_rival_with, plain_reason, winning_fork};
use crate::analysis::{Advice, Reason, Value};
use crate::engine::Analyser;
use crate::rules::Cell;

/// The rest of the time is for the reason: a winning line, or the value of every other move.
const CHOOSING_SHARE: f64 = 0.7;
/// For each move of a winning line. Its proof is in the table, so most take next to none.
const LINE_MOVE_SHARE: f64 = 0.3;

/// `None` on a full board.
pub(crate) fn hint(analyser: &mut Analyser) -> Option<Advice> {
    let (cell, value) = match urgent_move(analyser) {
        Some(cell) => (cell, Value::Unknown),
        None => {
            let opinion = analyser.opinion(&[], CHOOSING_SHARE)?;
            (opinion.cell, opinion.value)
        }
    };
    let reason = match (plain_reason(analyser, cell), value) {
        (Reason::Positional, Value::Win) => Reason::ForcedWin,
        (Reason::Positional, Value::Draw) if all_others_lose(analyser, cell) => Reason::OnlyMove,
        (reason, _) => reason,
    };
    let sequel = match reason {
        Reason::BlockFork | Reason::ForcedWin if value == Value::Win => {
            winning_sequel(analyser, cell)
        }
        _ => Vec::new(),
    };
    Some(explain(analyser, cell, sequel, reason, value))
}

/// A win, or else a block, even when lost anyway; or else a fork that wins.
fn urgent_move(analyser: &Analyser) -> Option<Cell> {
    let block = || Some(first_rival_with(analyser, Analyser::winning_cells)?.1[0]);
    let fork = || winning_fork(analyser).filter(|_| analyser.players() == 2);
    let win = analyser.winning_cells(0).first().copied();
    win.or_else(block).or_else(fork)
}

fn all_others_lose(analyser: &mut Analyser, cell: Cell) -> bool {
    let mut is_allowed = |other, value| other == cell || value == Value::Loss;
    analyser.players() == 2 && analyser.prove_moves(1.0, &mut is_allowed)
}

/// After a move that is proved to win: the best defence and a proved answer in turn, up to the fork.
/// It stops short if the time does.
fn winning_sequel(analyser: &mut Analyser, first: Cell) -> Vec<Cell> {
    let mut line = Vec::new();
    analyser.make(first);
    while analyser.winning_cells(1).len() < 2
        && let Some(defence) = analyser.opinion(&[], LINE_MOVE_SHARE)
    {
        analyser.make(defence.cell);
        let answer = urgent_move(analyser).or_else(|| {
            let opinion = analyser.opinion(&[], LINE_MOVE_SHARE)?;
            (opinion.value == Value::Win).then_some(opinion.cell)
        });
        // A hurried defence can allow a win at once, which would teach nothing.
        let Some(answer) = answer.filter(|_| analyser.winning_cells(0).is_empty()) else {
            analyser.unmake();
            break;
        };
        analyser.make(answer);
        line.extend([defence.cell, answer]);
    }
    (0..=line.len()).for_each(|_| analyser.unmake());
    line
}
