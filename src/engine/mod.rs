//! Chooses the computer's move. It is handed its clock and its seed.

mod lines;
mod minimax;

use crate::rules::{Cell, Position};
use lines::Lines;

/// The best move found before `out_of_time` says to stop, or `None` once the game is over.
pub(crate) fn best_move(
    position: &Position,
    seed: u32,
    out_of_time: &dyn Fn() -> bool,
) -> Option<Cell> {
    let (settings, turn) = (position.settings(), position.moves().len());
    let board = settings.board();
    let mut lines = Lines::new(position);
    let mut candidates: Vec<_> = position
        .legal_moves()
        .into_iter()
        .map(|c| board.offset(c))
        .collect();

    // Win, else block. The search would agree, except that with no time it may not get that far,
    // and that when lost anyway it sees no point in a block, which looks like a fault.
    for player in [settings.mover(turn), settings.mover(turn + 1)] {
        if candidates.iter().any(|&cell| lines.wins(cell, player)) {
            candidates.retain(|&cell| lines.wins(cell, player));
            break;
        }
    }

    // The search keeps the first of its best moves, so this picks evenly among equals.
    fastrand::Rng::with_seed(seed.into()).shuffle(&mut candidates);
    let best = minimax::search(&mut lines, &candidates, out_of_time)?;
    board.cell(best).ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Settings;

    #[test]
    fn the_search_stops_at_the_first_sight_of_its_deadline() {
        let position = Position::new(Settings::new(20, 20, 5).unwrap());
        let looks = std::cell::Cell::new(0);
        let out_of_time = || {
            looks.set(looks.get() + 1);
            looks.get() >= 10
        };
        let cell = best_move(&position, 1, &out_of_time).unwrap();
        assert!(position.legal_moves().contains(&cell));
        assert_eq!(looks.get(), 10);
    }
}
