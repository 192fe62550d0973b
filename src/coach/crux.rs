//! What a proved win comes down to, where its rule set has an idea of its own.

use super::lines::lines_lacking;
use crate::analysis::{Crux, Value};
use crate::engine::{Analyser, Detail, Query};
use crate::rules::{Cell, Consequence};

/// The crux of a game that is decided after this line of play.
pub(super) fn crux(analyser: &mut Analyser, line: &[Cell]) -> Option<Crux> {
    let mut barred = (0..=line.len()).map(|length| analyser.after(&line[..length], barred_defence));
    (barred.find_map(|it| it)).or_else(|| {
        (1..=line.len()).find_map(|length| analyser.after(&line[..length], waiting_threat))
    })
}

/// A cell on which the opponent threatens to win, or else to fork, and that renju forbids the mover.
fn barred_defence(analyser: &mut Analyser) -> Option<Crux> {
    let mut threats = analyser.winning_cells(1);
    if threats.is_empty() {
        threats = analyser.fork_cells(1);
    }
    let cell = threats
        .into_iter()
        .find(|&it| analyser.position().is_foul(it))?;
    let player = analyser.mover_in(0);
    Some(Crux::BarredDefence { player, cell })
}

/// A winning cell that stands now where marks fall, and that the loser must play under in the end:
/// not to block, but for want of another move.
pub(crate) fn waiting_threat(analyser: &mut Analyser) -> Option<Crux> {
    let position = analyser.position();
    let falls = position.settings().rules().outline().is_by_column;
    if !falls || analyser.players() > 2 || position.status().is_over() {
        return None;
    }
    let waiting = [0, 1].map(|turns| waiting_cells(analyser, turns));
    waiting.iter().flatten().next()?;
    let query = Query {
        lines: 1,
        set_aside: &[],
        detail: Detail::Plies,
    };
    let best = analyser.analyse(query, 1.0, &mut |_| {}).candidates.pop()?;
    let turns = usize::from(best.value == Value::Loss);
    let (before, &[under, cell]) = best.line.split_last_chunk()?;
    let is_meant = best.plies == Some(best.line.len()) && waiting[turns].contains(&cell);
    let is_zugzwang = |end: &mut Analyser| {
        let supports = matches!(end.position().consequence(under), Some(Consequence::Supports(it)) if it == cell);
        supports && end.winning_cells(1).is_empty()
    };
    (is_meant && analyser.after(before, is_zugzwang)).then(|| Crux::WaitingThreat {
        loser: analyser.mover_in(1 - turns),
        cell,
    })
}

/// The winning cells that cannot be played yet, of the player who moves `turns` turns from now.
pub(crate) fn waiting_cells(analyser: &Analyser, turns: usize) -> Vec<Cell> {
    let (position, player) = (analyser.position(), analyser.mover_in(turns));
    let is_waiting = |&cell: &Cell| {
        let is_in_the_air = position.mark(cell).is_none() && !position.is_legal(cell);
        is_in_the_air && !lines_lacking(analyser, cell, player, 1).is_empty()
    };
    Vec::from_iter(analyser.board().cells().filter(is_waiting))
}
