//! Converts a search's scores to each player's chances.

use super::kernel::{DECIDED, Scores};
use crate::analysis::Chances;

/// A score of this size is halfway between an even game and the greatest estimated chance. Scores
/// come from the model for two players, and from the worth of the lines for more.
const CLEAR_LEAD_OF_TWO: i32 = 400;
const CLEAR_LEAD_OF_MORE: i32 = 1200;
const MAX_BY_ESTIMATE: i32 = 85;

pub(super) fn estimated(scores: Scores, players: usize) -> Chances {
    let clear_lead = match players {
        2 => CLEAR_LEAD_OF_TWO,
        _ => CLEAR_LEAD_OF_MORE,
    };
    Chances(scores.map(|score| match score.abs() {
        DECIDED.. => Chances::SEEN_WIN * score.signum() as i8,
        size => {
            let share = f64::from(score) / f64::from(size + clear_lead);
            (share * f64::from(MAX_BY_ESTIMATE)) as i8
        }
    }))
}
