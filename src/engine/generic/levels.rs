//! The levels below full strength. Each errs by what it does not look at, never by a random move.

use fastrand::Rng;

use super::alpha_beta::AlphaBeta;
use super::{Known, State};
use crate::engine::attention::Attention;
use crate::engine::kernel::Budget;
use crate::engine::kernel::ranked::best_first;

const EASY: Attention = Attention {
    sees_own: 65,
    sees_others: 35,
    noise: 150,
};
const MEDIUM: Attention = Attention::full(200);
pub const KEEN: Attention = Attention::full(10);
/// The hard level searches two rounds ahead after its likeliest moves, and misjudges them by up to
/// `HARD_NOISE`.
const HARD_ROUNDS: usize = 2;
const HARD_MOVES: usize = 9;
const HARD_NOISE: i32 = 40;
const HARD_NODES: u64 = 100_000;
/// How often, in 100, the hard level plays as medium does. Otherwise nobody could beat it on a
/// small board.
const HARD_HASTE: u32 = 15;

/// The easy level never asks what a move allows.
pub fn easy(state: &impl State, random: &mut Rng) -> Option<usize> {
    rank(state, EASY, random).first().copied()
}

pub fn medium(state: &mut impl State, random: &mut Rng) -> Option<usize> {
    sound_moves(state, MEDIUM, random).first().copied()
}

pub fn hard(state: &mut impl State, random: &mut Rng, budget: &mut Budget) -> Option<usize> {
    if random.u32(..100) < HARD_HASTE {
        return medium(state, random);
    }
    let moves = sound_moves(state, KEEN, random);
    let depth = (state.players() * HARD_ROUNDS) as i32;
    let (mut search, mut best) = (
        AlphaBeta::new(state, Vec::new()),
        (i32::MIN, *moves.first()?),
    );
    budget.begin_stage(HARD_NODES);
    for cell in moves.into_iter().take(HARD_MOVES) {
        // When time runs out, the choice so far stands.
        let Ok(score) = search.score_of(state, cell, depth, budget) else {
            break;
        };
        best = best.max((score + random.i32(0..=HARD_NOISE), cell));
    }
    Some(best.1)
}

/// The winning moves, or else those that do not lose at once, or else the blocks, as not blocking
/// looks like a bug. The likeliest is first.
pub fn sound_moves(state: &mut impl State, attention: Attention, random: &mut Rng) -> Vec<usize> {
    let (mover, moves) = (state.mover(), rank(state, attention, random));
    let wins = state.winning_cells(mover);
    let blocks = state.winning_cells((mover + 1) % state.players());
    let mut is_safe = |cell| {
        let known = state.after(cell, |next| next.known());
        !matches!(known, Some(Known::Win { winner, plies: ..=1 }) if winner != mover)
    };
    let tests: [&mut dyn FnMut(usize) -> bool; 3] = [
        &mut |cell| wins.contains(&cell),
        &mut is_safe,
        &mut |cell| blocks.contains(&cell),
    ];
    let choices =
        tests.map(|passes| Vec::from_iter(moves.iter().copied().filter(|&cell| passes(cell))));
    choices
        .into_iter()
        .find(|choice| !choice.is_empty())
        .unwrap_or(moves)
}

/// The legal moves, the likeliest first.
pub fn rank(state: &impl State, attention: Attention, random: &mut Rng) -> Vec<usize> {
    let players = 0..state.players();
    let weights =
        Vec::from_iter(players.map(|player| attention.weight(player == state.mover(), random)));
    let mut moves = state.legal_moves();
    random.shuffle(&mut moves);
    let ranked = moves.into_iter().map(|cell| {
        let seen = weights.iter().enumerate();
        let worth = seen.map(|(player, weight)| weight * state.glance(cell, player));
        (attention.misjudge(worth.sum(), random), cell)
    });
    best_first(ranked.collect())
}
