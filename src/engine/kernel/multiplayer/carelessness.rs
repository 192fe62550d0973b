//! How likely each player is to overlook things, to judge by their last moves (Bayes' rule).

use crate::engine::kernel::grid::MAX_PLAYERS;
use crate::engine::kernel::threats::Threats;

/// The chance that each player is careless, from 0 to 1.
pub type Carelessness = [f32; MAX_PLAYERS];

/// How many rounds count as evidence. Older moves would hardly change the odds.
pub const JUDGED_ROUNDS: usize = 12;
/// The prior odds that a player is careless. They are high, as doubting a careful player costs
/// little.
const FIRST_ODDS: f32 = 3.7;
/// A *lapse* is a move with less than this share of the appeal of the most appealing move.
const LAPSE_SHARE: f32 = 0.81;
/// What a lapse multiplies the odds by, and what any other move does.
const AFTER_LAPSE: f32 = 13.5;
const AFTER_CARE: f32 = 0.42;
/// The odds are capped, as any player can change.
const MAX_ODDS: f32 = 100.0;

/// Judges each player by the moves that `threats` can take back.
pub fn carelessness(threats: &mut Threats) -> Carelessness {
    odds(threats, JUDGED_ROUNDS * threats.players()).map(|odds| odds / (1.0 + odds))
}

fn odds(threats: &mut Threats, moves: usize) -> [f32; MAX_PLAYERS] {
    let Some(cell) = threats.last_move().filter(|_| moves > 0) else {
        return [FIRST_ODDS; MAX_PLAYERS];
    };
    threats.unmake();
    let mut odds = odds(threats, moves - 1);
    let factor = if is_lapse(threats, cell) {
        AFTER_LAPSE
    } else {
        AFTER_CARE
    };
    let own = &mut odds[threats.mover()];
    *own = (*own * factor).clamp(MAX_ODDS.recip(), MAX_ODDS);
    threats.make(cell);
    odds
}

fn is_lapse(threats: &Threats, cell: usize) -> bool {
    let most = threats
        .free_cells()
        .map(|other| threats.appeal(other))
        .max();
    (threats.appeal(cell) as f32) < LAPSE_SHARE * most.unwrap_or(0) as f32
}
