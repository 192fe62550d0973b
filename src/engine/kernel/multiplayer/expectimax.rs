//! Expectimax: one player, the *hero*, makes the best move, and each of the others any likely one.
//!
//! The figures come from matches against every level.

use std::{array, iter};

use super::carelessness::{Carelessness, carelessness};
use super::survey::{Shares, Survey};
use crate::engine::kernel::budget::{Budget, Searched};
use crate::engine::kernel::grid::MAX_PLAYERS;
use crate::engine::kernel::moves::{Moves, forced};
use crate::engine::kernel::ranked::take_best;
use crate::engine::kernel::threats::Threats;

/// Without cut-offs, depth comes only from looking at few moves.
const MOVES_AT_THE_ROOT: usize = 8;
const MOVES_BELOW_IT: usize = 3;
const FULL_DEPTH: usize = 4;
const ENDGAME_CELLS: usize = 12;
/// A move with less than this share of the top priority is not expected of an opponent.
const LIKELY_SHARE: f32 = 0.5;
/// The weight of a player's own lines in a move's priority, for the hero and for an opponent.
const HEROS_BUILDING: i32 = 30;
const OTHERS_BUILDING: i32 = 43;
/// While anyone has a winning cell, the likeliest moves are played out this far past the depth.
const OVERRUN: i32 = 7;
/// What is left of a share after each move, so that a quick win and a late loss count for more.
const DISCOUNT: f32 = 0.95;

/// How often a wary hero expects a careful opponent to find the best of its likely moves.
const INSIGHT: f32 = 0.6;
/// How often even a careful opponent has a *whim*: it plays just what suits it best.
const WHIM: f32 = 0.09;
/// How much more often a careless opponent has a whim, with and without a winning cell to block.
const WHIM_IN_DANGER: f32 = 0.7;
const WHIM_AT_PEACE: f32 = 0.27;
/// Above this chance of a whim, the opponent builds its own line with no thought of the others.
const SELFISH_WHIM: f32 = 0.2;
/// How often a careless opponent overlooks its own win.
const MISSED_WIN: f32 = 0.22;

/// How hard a search tries.
#[derive(Clone, Copy)]
pub struct Effort {
    /// How many of the likeliest moves it chooses among.
    pub moves: usize,
    /// How many plies it searches after each root move.
    pub depth: usize,
    /// Whether it needs more evidence that an opponent is careless, and expects more of a careful
    /// one.
    pub is_wary: bool,
}

impl Effort {
    /// The effort of full strength. A deeper search would rest on more guesses about the others,
    /// and wins no more games. With few cells free, each useful move of the hero's is followed to
    /// the end.
    pub fn full(threats: &Threats) -> Self {
        let (moves, depth) = match threats.free_count() {
            free @ ..=ENDGAME_CELLS => (free, free),
            _ => (MOVES_AT_THE_ROOT, FULL_DEPTH),
        };
        Self {
            moves,
            depth,
            is_wary: true,
        }
    }
}

/// The best of `moves`, at the greatest depth that the budget reaches.
pub fn search(
    threats: &mut Threats,
    moves: Moves,
    effort: Effort,
    budget: &mut Budget,
) -> Option<usize> {
    let (hero, is_endgame) = (threats.mover(), threats.free_count() <= ENDGAME_CELLS);
    let (mut cells, mut expected) = (Vec::from_iter(moves.take(effort.moves)), 0.0);
    let mut carelessness = carelessness(threats);
    if effort.is_wary {
        carelessness = carelessness.map(|doubt| doubt * doubt * doubt);
    }
    carelessness[hero] = 0.0;
    let heros_width = if is_endgame {
        effort.moves
    } else {
        MOVES_BELOW_IT
    };
    let mut search = Search {
        threats,
        budget,
        hero,
        heros_width,
        carelessness,
        insight: if effort.is_wary { INSIGHT } else { 0.0 },
    };
    'rounds: for depth in 0..=effort.depth {
        for rank in 0..cells.len() {
            let Ok(shares) = search.after(cells[rank], depth as i32) else {
                break 'rounds;
            };
            // The last iteration's best move comes first, so a move that beats it counts at once.
            if rank == 0 || shares[hero] > expected {
                expected = shares[hero];
                cells[..=rank].rotate_right(1);
            }
        }
    }
    cells.first().copied()
}

struct Search<'a, 'clock> {
    threats: &'a mut Threats,
    budget: &'a mut Budget<'clock>,
    hero: usize,
    heros_width: usize,
    carelessness: Carelessness,
    insight: f32,
}

impl Search<'_, '_> {
    fn after(&mut self, cell: usize, depth: i32) -> Searched<Shares> {
        self.threats.make(cell);
        let shares = self.shares(depth);
        self.threats.unmake();
        Ok(shares?.map(|share| share * DISCOUNT))
    }

    fn shares(&mut self, depth: i32) -> Searched<Shares> {
        self.budget.spend_node()?;
        let (threats, mover) = (&*self.threats, self.threats.mover());
        if !threats.summary_in(0).wins.is_empty() {
            return Ok(self.won_by(mover));
        }
        let is_danger =
            (1..threats.players()).any(|turns| !threats.summary_in(turns).wins.is_empty());
        let building = if mover == self.hero {
            HEROS_BUILDING
        } else {
            OTHERS_BUILDING
        };
        let mut survey = Survey::new(threats, building);
        if survey.moves.is_empty() {
            return Ok(Shares::default());
        }
        if depth <= 0 && !is_danger || depth < -OVERRUN {
            return Ok(survey.estimate(threats, &self.carelessness));
        }
        let mut outcomes = Vec::new();
        for (cell, depth) in self.candidates(&mut survey, depth, is_danger) {
            outcomes.push((cell, self.after(cell, depth)?));
        }
        let all = outcomes.iter().map(|&(_, shares)| shares);
        let best = all
            .clone()
            .max_by(|a, b| a[mover].total_cmp(&b[mover]))
            .unwrap_or_default();
        if mover == self.hero {
            return Ok(best);
        }
        let chance = WHIM
            + self.carelessness[mover]
                * if is_danger {
                    WHIM_IN_DANGER
                } else {
                    WHIM_AT_PEACE
                };
        let whim = match survey.selfish.filter(|_| chance > SELFISH_WHIM) {
            None => best,
            Some(selfish) => match outcomes.iter().find(|&&(cell, _)| cell == selfish) {
                Some(&(_, shares)) => shares,
                None => self.after(selfish, depth - 1)?,
            },
        };
        let mean = |player: usize| {
            all.clone().map(|shares| shares[player]).sum::<f32>() / outcomes.len() as f32
        };
        let insight = self.insight * (1.0 - self.carelessness[mover]);
        Ok(array::from_fn(|player| {
            let considered = (1.0 - insight) * mean(player) + insight * best[player];
            (1.0 - chance) * considered + chance * whim[player]
        }))
    }

    /// The moves to search, each with the depth that is left after it.
    fn candidates(&self, survey: &mut Survey, depth: i32, is_danger: bool) -> Vec<(usize, i32)> {
        let is_hero = self.threats.mover() == self.hero;
        let width = match is_hero {
            _ if depth <= 0 => 1,
            true => self.heros_width,
            false => MOVES_BELOW_IT,
        };
        let blocks = forced(self.threats);
        survey
            .moves
            .retain(|&(_, cell)| blocks.is_none_or(|blocks| blocks.contains(cell)));
        let mut top = None;
        let likeliest = iter::from_fn(|| take_best(&mut survey.moves, 0)).take(width);
        let candidates = likeliest.filter_map(|(priority, cell)| {
            let is_likely = blocks.is_some()
                || priority as f32 >= LIKELY_SHARE * *top.get_or_insert(priority) as f32;
            // An answer to a winning cell costs no depth.
            let is_free = is_danger && is_likely && depth > 0;
            (is_likely || is_hero).then_some((cell, depth - i32::from(!is_free)))
        });
        candidates.collect()
    }

    fn won_by(&self, winner: usize) -> Shares {
        let mut shares = [-1.0 / (self.threats.players() - 1) as f32; MAX_PLAYERS];
        shares[winner] = 1.0;
        shares.map(|share| share * (1.0 - MISSED_WIN * self.carelessness[winner]))
    }
}
