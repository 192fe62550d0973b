//! The levels below full strength. Each errs by what it does not look at, never by a random move.

use std::cmp::Reverse;

use fastrand::Rng;

use super::alpha_beta::AlphaBeta;
use super::{Known, State};
use crate::engine::kernel::Budget;

/// What a level notices at a glance.
pub struct Eye {
    /// How often, in 100, it looks at its own lines, and at each other player's.
    sees_own: u32,
    sees_others: u32,
    /// Each cell seems better than it is by up to this many percent.
    noise: i32,
}

const EASY: Eye = Eye {
    sees_own: 65,
    sees_others: 35,
    noise: 150,
};
const MEDIUM: Eye = Eye {
    sees_own: 100,
    sees_others: 100,
    noise: 200,
};
pub const KEEN: Eye = Eye {
    noise: 10,
    ..MEDIUM
};
/// Building a line is a little more tempting than spoiling one.
const OWN_WEIGHT: i32 = 5;
const OTHERS_WEIGHT: i32 = 4;
/// Hard looks two rounds ahead after its likeliest moves, and misjudges them by up to so much.
const HARD_ROUNDS: usize = 2;
const HARD_MOVES: usize = 9;
const HARD_NOISE: i32 = 40;
const HARD_NODES: u64 = 100_000;
/// How often, in 100, it moves at a glance. Otherwise nobody could beat it on a small board.
const HARD_HASTE: u32 = 15;

/// It never asks what a move allows.
pub fn easy(state: &impl State, random: &mut Rng) -> Option<usize> {
    EASY.rank(state, random).first().copied()
}

pub fn medium(state: &mut impl State, random: &mut Rng) -> Option<usize> {
    sound_moves(state, &MEDIUM, random).first().copied()
}

pub fn hard(state: &mut impl State, random: &mut Rng, budget: &mut Budget) -> Option<usize> {
    if random.u32(..100) < HARD_HASTE {
        return medium(state, random);
    }
    let moves = sound_moves(state, &KEEN, random);
    let depth = (state.players() * HARD_ROUNDS) as i32;
    let (mut search, mut best) = (
        AlphaBeta::new(state, Vec::new()),
        (i32::MIN, *moves.first()?),
    );
    budget.begin_stage(HARD_NODES);
    for cell in moves.into_iter().take(HARD_MOVES) {
        // Out of time, the choice so far stands.
        let Ok(score) = search.score_of(state, cell, depth, budget) else {
            break;
        };
        best = best.max((score + random.i32(0..=HARD_NOISE), cell));
    }
    Some(best.1)
}

/// A win, or else those that do not lose at once, or else the blocks, as not to block looks like a
/// fault. The likeliest is first.
pub fn sound_moves(state: &mut impl State, eye: &Eye, random: &mut Rng) -> Vec<usize> {
    let (mover, moves) = (state.mover(), eye.rank(state, random));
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

impl Eye {
    /// The legal moves, the likeliest first.
    pub fn rank(&self, state: &impl State, random: &mut Rng) -> Vec<usize> {
        let weights = Vec::from_iter((0..state.players()).map(|player| {
            let (weight, chance) = match player == state.mover() {
                true => (OWN_WEIGHT, self.sees_own),
                false => (OTHERS_WEIGHT, self.sees_others),
            };
            weight * i32::from(random.u32(..100) < chance)
        }));
        let mut moves = state.legal_moves();
        random.shuffle(&mut moves);
        moves.sort_by_cached_key(|&cell| {
            let seen = weights.iter().enumerate();
            let worth: i32 = seen
                .map(|(player, weight)| weight * state.glance(cell, player))
                .sum();
            Reverse(worth * (100 + random.i32(0..=self.noise)))
        });
        moves
    }
}
