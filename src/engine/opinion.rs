//! What a search makes of a position, in the coach's terms.

use super::candidates::Findings;
use super::chances::lead;
use crate::analysis::{Chances, Value};
use crate::rules::{Cell, Position};

pub(crate) struct Opinion {
    /// The value for the mover. With three or four players, only a win at once or a dead board is
    /// proved.
    pub value: Value,
    /// A move that keeps the value, or else the best guess.
    pub cell: Cell,
    pub chances: Chances,
}

impl Opinion {
    /// The `estimate` counts only where the value is unknown.
    pub(super) fn new(
        position: &Position,
        value: Value,
        cell: Cell,
        mut estimate: Chances,
    ) -> Self {
        // An estimate counts lines that there are not the turns to fill.
        for player in position
            .next_movers()
            .filter(|&it| !position.can_still_win(it))
        {
            estimate.0[player.index()] = estimate.of(player).min(0);
        }
        let next = position.mover_of(position.moves().len() + 1);
        let chances = Chances::proved(value, position.mover(), next).unwrap_or(estimate);
        Self {
            value,
            cell,
            chances,
        }
    }

    /// What an analysis says of its position. `None` if all the moves that it covers lose, and some
    /// other may not.
    pub fn of(findings: &Findings, position: &Position) -> Option<Self> {
        let (best, mut estimate) = (findings.candidates.first(), Chances::default());
        let guess = best.filter(|it| it.value != Value::Loss);
        let (value, cell) = (findings.solution).or(guess.map(|it| (Value::Unknown, it.cell())))?;
        let chance = best.map_or(0.5, |it| it.chance);
        for (player, chance) in position.next_movers().zip([chance, 1.0 - chance]) {
            estimate.0[player.index()] = lead(chance);
        }
        Some(Self::new(position, value, cell, estimate))
    }
}
