//! The computer's part in a swap opening, which is the same at every level.

use fastrand::Rng;

use super::kernel::{Aim, Budget, Limits, RootSearch, Threats, WIN};
use super::position::threats_of;
use super::two_players::root_moves;
use crate::rules::{Cell, Position, SwapChoice};

/// The first stone lies at least this share of the board from each edge.
const MARGIN_DIVISOR: u8 = 5;
/// How far from the last stone the next may lie, and how far the one that levels the position.
const NEAR: u8 = 2;
const FAR: u8 = 5;
/// Each round of levelling keeps one candidate in this many, and gives each so many times the nodes.
const THINNING: usize = 3;
const FIRST_NODES: u64 = 1_500;
/// White's score in an opening from which games come out even. From a score of 0, Black wins more.
const LEVEL_SCORE: i32 = 70;

/// The colour that stands better.
pub(crate) fn choose_side(position: &Position, limits: Limits) -> SwapChoice {
    let threats = &mut threats_of(position);
    let mut score = lead(threats, u64::MAX, &mut Budget::new(limits));
    // The whole game rests on this choice, so even with no time it gets a short search.
    if score == 0 {
        let deadline = f64::INFINITY;
        score = lead(
            threats,
            FIRST_NODES,
            &mut Budget::new(Limits { deadline, ..limits }),
        );
    }
    match score {
        LEVEL_SCORE.. => SwapChoice::White,
        _ => SwapChoice::Black,
    }
}

/// The next of `left` stones. The others make for variety, and the last makes the position level.
pub(super) fn place(
    position: &Position,
    left: usize,
    random: &mut Rng,
    limits: Limits,
) -> Option<Cell> {
    let (board, reach) = (
        position.settings().board(),
        if left > 1 { NEAR } else { FAR },
    );
    let is_inside = |at: u8, side: usize| {
        let margin = side as u8 / MARGIN_DIVISOR;
        (margin..side as u8 - margin).contains(&at)
    };
    let mut cells = position.legal_moves();
    cells.retain(|cell| match position.moves().last() {
        Some(last) => {
            last.column()
                .abs_diff(cell.column())
                .max(last.row().abs_diff(cell.row()))
                <= reach
        }
        None => is_inside(cell.column(), board.width()) && is_inside(cell.row(), board.height()),
    });
    // A shuffle by keys is the same on every platform.
    cells.sort_by_cached_key(|_| random.i32(..));
    if left == 1 {
        level(position, &mut cells, &mut Budget::new(limits));
    }
    cells.first().copied()
}

/// Brings to the front the cell after which neither colour seems to lead.
fn level(position: &Position, cells: &mut Vec<Cell>, budget: &mut Budget) {
    let (threats, mut nodes) = (&mut threats_of(position), FIRST_NODES);
    while cells.len() > 1 && !budget.is_late() {
        cells.sort_by_cached_key(|&cell| {
            let cell = position.settings().board().offset(cell);
            if budget.is_late() || threats.summary_in(0).wins.contains(cell) {
                return i32::MAX;
            }
            threats.after(cell, |next| (lead(next, nodes, budget) - LEVEL_SCORE).abs())
        });
        cells.truncate(cells.len().div_ceil(THINNING));
        nodes *= THINNING as u64;
    }
}

/// The score of the mover, who is White.
fn lead(threats: &mut Threats, nodes: u64, budget: &mut Budget) -> i32 {
    if !threats.summary_in(0).wins.is_empty() {
        return WIN;
    }
    let Some(mut root) = RootSearch::new(threats, root_moves(threats), Aim::Advise) else {
        return 0;
    };
    budget.begin_stage(nodes);
    // A search that is stopped keeps the score of its last iteration.
    let _ = root.advance(threats, budget);
    root.score
}
