//! Chooses among the moves that keep a proved value in a game for two: a winner hurries, and
//! anyone else sets traps.

use super::{Goal, Known, State};
use crate::analysis::Value;
use crate::engine::kernel::{Budget, Searched};

/// How often an opponent is taken to find a right move at each turn after the next.
const LATER_ACCURACY: f64 = 0.85;
/// Even a reply that looks like nothing is played now and then.
const LEAST_APPEAL: i32 = 10;

/// The best of `moves`, as far as `nodes` nodes can tell. `proved` is known to keep the value.
pub fn refine(
    state: &mut impl State,
    mut moves: Vec<usize>,
    (value, proved): (Value, usize),
    nodes: u64,
    budget: &mut Budget,
) -> usize {
    moves.retain(|&cell| cell != proved);
    moves.insert(0, proved);
    if value == Value::Win {
        // When the nodes run out, the choice so far stands.
        let _ = hurry(state, &mut moves, nodes, budget);
        return moves[0];
    }
    let (hero, nodes) = (state.mover(), nodes / moves.len() as u64);
    let mut best = (f64::INFINITY, proved);
    for cell in moves {
        let risk = state.after(cell, |next| {
            budget.begin_stage(nodes);
            let (player, needs_win) = (hero, false);
            let is_kept = value == Value::Loss
                || cell == proved
                || next.can_reach(Goal { player, needs_win }, budget) == Ok(true);
            is_kept.then(|| chance_of_no_slip(next, value, nodes, budget))
        });
        // A move that the clock has cut short would look better than it is.
        if let Some(risk) = risk.filter(|&risk| risk < best.0 && !budget.is_late()) {
            best = (risk, cell);
        }
    }
    best.1
}

/// Brings the quickest win to the front of the moves.
fn hurry(
    state: &mut impl State,
    cells: &mut [usize],
    nodes: u64,
    budget: &mut Budget,
) -> Searched<()> {
    let winner = state.mover();
    budget.begin_stage(nodes / 2);
    let most = (state.shortest_win(winner, budget)).unwrap_or(state.moves_left().div_ceil(2));
    budget.begin_stage(nodes / 2);
    'quicker: for moves in (0..most).rev() {
        for place in 0..cells.len() {
            if state.after(cells[place], |next| next.wins_within(winner, moves, budget))? {
                cells[..=place].rotate_right(1);
                continue 'quicker;
            }
        }
        break;
    }
    Ok(())
}

/// The chance that the mover makes no mistake from here on, where the other player has `value`. The
/// more a reply catches the eye, the likelier it is to be played.
fn chance_of_no_slip(state: &mut impl State, value: Value, nodes: u64, budget: &mut Budget) -> f64 {
    let (mover, mut replies) = (state.mover(), Vec::new());
    match state.known() {
        Some(Known::Win { plies, .. }) => return LATER_ACCURACY.powi(plies as i32 / 2),
        Some(Known::Draw) => return 1.0,
        None => state.list(&mut replies),
    }
    let (player, needs_win) = (1 - mover, value == Value::Draw);
    let (mut right, mut all) = (0, 0);
    for &(_, cell) in &replies {
        let appeal = LEAST_APPEAL + state.glance(cell, 0) + state.glance(cell, 1);
        budget.begin_stage(nodes / 2 / replies.len() as u64);
        let slips = state.after(cell, |next| {
            next.can_reach(Goal { player, needs_win }, budget)
        });
        right += appeal * i32::from(slips != Ok(true));
        all += appeal;
    }
    budget.begin_stage(nodes / 2);
    let length = (value == Value::Loss).then(|| state.shortest_win(mover, budget).ok());
    let turns = length.flatten().unwrap_or(state.moves_left().div_ceil(2));
    f64::from(right.max(1)) / f64::from(all.max(1)) * LATER_ACCURACY.powi(turns as i32 - 1)
}
