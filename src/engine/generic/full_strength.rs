//! Proves what it can, and estimates the rest. Alpha-beta and the prover take turns, and each finds
//! its earlier work in the table.

use super::alpha_beta::AlphaBeta;
use super::finesse::refine;
use super::{State, prover};
use crate::analysis::Value;
use crate::engine::kernel::ranked::bring_to_front;
use crate::engine::kernel::{Aim, Budget, DECIDED, Searched};
use crate::engine::searcher::Analysis;

/// Alpha-beta's nodes in the first round. Each round doubles them.
const FIRST_ROUND_NODES: u64 = 1_000;
/// The prover's nodes for each of alpha-beta's when solving a small position.
const SOLVING_RATIO: u64 = 128;
/// The choice among the moves that keep a proved value gets this many nodes, times the proving
/// ratio.
const FINESSE_NODES: u64 = 40_000;
/// A lost player who sets no traps looks this far for the longest defence.
const RESISTING_NODES: u64 = 200_000;
/// With its reductions, a search needs about this much depth for each move to see to the end.
const DEPTH_PER_MOVE: i32 = 2;

/// Searches `moves`, though a proof may return any move. Returns `None` if there is no move to
/// choose from.
pub fn analyse<S: State>(
    state: &mut S,
    moves: Vec<usize>,
    aim: Aim,
    budget: &mut Budget,
) -> Option<Analysis> {
    let (mover, is_for_two) = (state.mover(), state.players() == 2);
    if let Some(&win) = state.winning_cells(mover).first() {
        return Some(Analysis::of_two(Value::Win, win, 0, 0));
    }
    let has_every_move = moves.len() == state.legal_moves().len();
    let mut root = AlphaBeta::new(state, moves.clone());
    root.best()?;
    let ratio = match (state.is_small(), aim) {
        (true, Aim::Solve) => SOLVING_RATIO,
        _ => state.proving_ratio(),
    };
    let mut nodes = FIRST_ROUND_NODES;
    let (value, mut cell) = loop {
        budget.begin_stage(nodes);
        let (is_settled, guess) = (advance(&mut root, state, budget).is_ok(), root.best()?);
        match root.score {
            DECIDED.. if is_for_two => break (Value::Win, guess),
            score if score <= -DECIDED && is_for_two && has_every_move => {
                break (Value::Loss, guess);
            }
            _ => {}
        }
        let is_provable = is_for_two
            && (state.is_small() || aim == Aim::Solve || is_settled && !root.is_decided());
        budget.begin_stage(nodes.saturating_mul(ratio));
        match is_provable.then(|| prover::solve(state, guess, root.score >= 0, budget)) {
            Some(Ok(proved)) => break proved,
            None if is_settled => break (Value::Unknown, guess),
            _ if budget.is_late() => break (Value::Unknown, guess),
            _ => nodes = nodes.saturating_mul(2),
        }
    };
    if aim == Aim::Play && value != Value::Unknown && state.is_small() {
        if value == Value::Win || S::SETS_TRAPS {
            cell = refine(state, moves, (value, cell), FINESSE_NODES * ratio, budget);
        } else if value == Value::Loss {
            budget.begin_stage(RESISTING_NODES);
            let _ = advance(&mut root, state, budget);
            cell = root.best()?;
        }
    }
    let mut analysis = Analysis::of_two(value, cell, mover, root.score);
    if !is_for_two {
        // All the others together can beat anyone, so only a win says more than the estimates do.
        for player in 0..state.players() {
            analysis.scores[player] = match root.score {
                DECIDED.. if player == mover => DECIDED,
                DECIDED.. => -DECIDED,
                _ => state.after(cell, |next| next.estimate(player)),
            };
        }
    }
    Some(analysis)
}

/// Proves the value for the mover of two, with `nodes` nodes for the prover, and finds a move that
/// keeps it.
pub fn prove(
    state: &mut impl State,
    guess: Option<usize>,
    nodes: u64,
    budget: &mut Budget,
) -> Searched<(Value, usize)> {
    if let Some(&win) = state.winning_cells(state.mover()).first() {
        return Ok((Value::Win, win));
    }
    let mut moves = state.legal_moves();
    if let Some(guess) = guess {
        bring_to_front(&mut moves, &guess);
    }
    let mut root = AlphaBeta::new(state, moves);
    budget.begin_stage(nodes / state.proving_ratio());
    let (searched, best) = (
        advance(&mut root, state, budget),
        root.best().unwrap_or_default(),
    );
    match root.score {
        DECIDED.. => return Ok((Value::Win, best)),
        _ if root.is_decided() => return Ok((Value::Loss, guess.unwrap_or(best))),
        _ if !state.is_small() => searched?,
        _ => {}
    }
    budget.begin_stage(nodes);
    prover::solve(state, guess.unwrap_or(best), root.score >= 0, budget)
}

/// Searches on until the budget stops it, or more depth could change nothing.
fn advance(root: &mut AlphaBeta, state: &mut impl State, budget: &mut Budget) -> Searched<()> {
    while !root.is_decided() && root.depth < DEPTH_PER_MOVE * state.moves_left() as i32 {
        root.deepen(state, budget)?;
    }
    Ok(())
}
