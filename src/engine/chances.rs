//! Converts a search's scores to each player's chances.

use super::kernel::{DECIDED, Scores};
use crate::analysis::Chances;

/// The most that an estimate is trusted, and a win that a search has seen but not proved.
const MAX_ESTIMATED_CHANCE: f64 = 0.99;
const SEEN_WIN_CHANCE: f64 = 0.995;
/// Among three or four, a score of this size is halfway between an even game and the greatest lead.
const CLEAR_LEAD: i32 = 1200;
const MAX_ESTIMATED_LEAD: f64 = 85.0;

/// The expected score of one of two players. A score of `scale` multiplies its odds by e.
pub(super) fn chance(score: i32, scale: i32) -> f64 {
    let of_leader = match score.abs() {
        DECIDED.. => SEEN_WIN_CHANCE,
        lead => {
            (1.0 / (1.0 + (-f64::from(lead) / f64::from(scale)).exp())).min(MAX_ESTIMATED_CHANCE)
        }
    };
    // Further digits would be noise.
    let thousandths = (of_leader * 1000.0).round();
    (if score < 0 {
        1000.0 - thousandths
    } else {
        thousandths
    }) / 1000.0
}

/// A player's lead, on the scale of [`Chances`], where nothing is proved.
pub(super) fn lead(chance: f64) -> i8 {
    let lead = 200.0 * chance - 100.0;
    match chance.max(1.0 - chance) > MAX_ESTIMATED_CHANCE.midpoint(SEEN_WIN_CHANCE) {
        true => Chances::SEEN_WIN * lead.signum() as i8,
        false => lead.clamp(-MAX_ESTIMATED_LEAD, MAX_ESTIMATED_LEAD) as i8,
    }
}

/// The chances of three or four players.
pub(super) fn estimated(scores: Scores) -> Chances {
    Chances(scores.map(|score| match score.abs() {
        DECIDED.. => Chances::SEEN_WIN * score.signum() as i8,
        size => (f64::from(score) / f64::from(size + CLEAR_LEAD) * MAX_ESTIMATED_LEAD) as i8,
    }))
}
