//! Wins that rest on a point that renju forbids to Black.

use crate::analysis::BarredDefence;
use crate::engine::Analyser;
use crate::rules::Cell;

/// The first defence that is forbidden, now or along this line of play.
pub(super) fn barred_defence(analyser: &mut Analyser, line: &[Cell]) -> Option<BarredDefence> {
    (0..=line.len()).find_map(|length| analyser.after(&line[..length], |now| facing(now)))
}

/// A cell on which the opponent threatens to win, or else to fork, and that the mover may not take.
fn facing(analyser: &Analyser) -> Option<BarredDefence> {
    let mut threats = analyser.winning_cells(1);
    if threats.is_empty() {
        threats = analyser.fork_cells(1);
    }
    let cell = threats
        .into_iter()
        .find(|&it| analyser.position().is_foul(it))?;
    let player = analyser.mover_in(0);
    Some(BarredDefence { player, cell })
}
