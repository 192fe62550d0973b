//! Turns a move's consequence under its rule set into a pitfall or a merit.

use super::lines::lines_lacking;
use crate::analysis::{Feat, Harm, Pitfall};
use crate::engine::Analyser;
use crate::rules::{Cell, Consequence, Position, SmallBoard};

/// A pitfall, and the cells that show it.
pub(super) type Shown = (Pitfall, Vec<Cell>);

/// The pitfall of a legal move that does not win.
pub(super) fn pitfall_of(analyser: &mut Analyser, cell: Cell) -> Option<Shown> {
    let (harm, about, lit) = match analyser.position().consequence(cell)? {
        Consequence::NoLine => return None,
        Consequence::LosingLine(line) => (Harm::OwnLine, cell, line),
        Consequence::Overline(line) => (Harm::Overline, cell, line),
        Consequence::Supports(above) => {
            let line = win_after(analyser, cell, |win| win == above)?;
            (Harm::DropOnTop, cell, [line, vec![cell]].concat())
        }
        Consequence::Frees(mark) => match win_after(analyser, cell, |win| win == mark) {
            Some(line) => (Harm::Uncovers, mark, line),
            None => (
                Harm::BrokenLine,
                mark,
                seeming_line(analyser.position(), cell)?,
            ),
        },
        Consequence::Sends { to, .. } => match win_after(analyser, cell, |_| true) {
            Some(line) => (Harm::SendsToWin, cell, line),
            None => {
                let harm = to.map_or(Harm::FreeChoice, |_| Harm::SendsToTake);
                (harm, cell, capture_after(analyser, cell)?)
            }
        },
    };
    let rival = analyser.mover_in(1);
    Some((
        Pitfall {
            harm,
            cell: about,
            rival,
        },
        lit,
    ))
}

pub(super) fn is_fatal(analyser: &mut Analyser, cell: Cell) -> bool {
    pitfall_of(analyser, cell).is_some_and(|(pitfall, _)| pitfall.harm.is_fatal())
}

/// The worst pitfall that a move avoids, or one about the mark that the move removes.
pub(super) fn warning_for(analyser: &mut Analyser, cell: Cell) -> Option<Shown> {
    let own_harm = pitfall_of(analyser, cell).map(|(pitfall, _)| pitfall.harm.severity());
    let moves = analyser.position().legal_moves();
    let is_worth_a_word = |pitfall: &Pitfall| {
        Some(pitfall.harm.severity()) > own_harm || !moves.contains(&pitfall.cell)
    };
    moves
        .iter()
        .filter_map(|&other| pitfall_of(analyser, other))
        .filter(|(pitfall, _)| is_worth_a_word(pitfall))
        .max_by_key(|(pitfall, _)| pitfall.harm)
}

/// What speaks for a move that does not win.
pub(super) fn feat_of(analyser: &mut Analyser, cell: Cell) -> Option<Feat> {
    match analyser.position().consequence(cell)? {
        Consequence::NoLine => Some(Feat::MakesNoLine),
        Consequence::Sends {
            takes: Some(board), ..
        } => Some(Feat::TakesBoard(board)),
        Consequence::Sends {
            to: Some(board),
            is_last: false,
            ..
        } => {
            let feat = Feat::SendsSafely(analyser.mover_in(1), board);
            capture_after(analyser, cell).is_none().then_some(feat)
        }
        _ => None,
    }
}

/// The line with which the next player could win after a move, on a cell that `is_meant` accepts.
fn win_after(
    analyser: &mut Analyser,
    cell: Cell,
    is_meant: impl Fn(Cell) -> bool,
) -> Option<Vec<Cell>> {
    analyser.after(&[cell], |next| {
        let win = next
            .winning_cells(0)
            .into_iter()
            .find(|&win| is_meant(win))?;
        Some(lines_lacking(next, win, next.mover_in(0), 1))
    })
}

/// The line with which the next player could take a small board after a move.
fn capture_after(analyser: &mut Analyser, cell: Cell) -> Option<Vec<Cell>> {
    analyser.after(&[cell], |next| {
        let mut replies = next.position().legal_moves().into_iter();
        let capture = replies.find(|&reply| board_taken(next.position(), reply).is_some())?;
        Some(lines_lacking(next, capture, next.mover_in(0), 1))
    })
}

pub(super) fn board_taken(position: &Position, cell: Cell) -> Option<SmallBoard> {
    match position.consequence(cell)? {
        Consequence::Sends { takes, .. } => takes,
        _ => None,
    }
}

/// A run of K cells that the move would complete if every mark stayed.
fn seeming_line(position: &Position, cell: Cell) -> Option<Vec<Cell>> {
    let is_own = |&other: &Cell| other == cell || position.mark(other) == Some(position.mover());
    let stretches = position.settings().board().stretches_through(cell);
    stretches
        .into_iter()
        .find(|stretch| stretch.iter().all(is_own))
}
