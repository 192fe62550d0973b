//! What each free cell is worth to the player to move.

use crate::engine::{Study, Value};
use crate::rules::Cell;

/// The rest of the time is for the guesses.
const PROVING_SHARE: f64 = 0.55;
const GUESSES: u8 = 3;

/// What a free cell is marked with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    /// Proved to win.
    Win,
    /// Proved to draw.
    Draw,
    /// Proved to lose.
    Loss,
    /// Not proved, but among the few that look best: 1 is the likeliest.
    Guess(u8),
}

/// Every proved value. Unless one is a win, also the best of the other moves.
pub(crate) fn move_values(study: &mut Study) -> Vec<(Cell, Label)> {
    let mut labels = Vec::new();
    let is_complete = study.prove_moves(PROVING_SHARE, &mut |cell, value| {
        labels.extend(proved(value).map(|label| (cell, label)));
        true
    });
    for rank in (1..=GUESSES).filter(|_| !is_complete) {
        if labels.iter().any(|&(_, label)| label == Label::Win) {
            break;
        }
        let known: Vec<_> = labels.iter().map(|&(cell, _)| cell).collect();
        let opinion = study.opinion(&known, 1.0 / f64::from(GUESSES + 1 - rank));
        let Some(opinion) = opinion.filter(|opinion| !known.contains(&opinion.cell)) else {
            break;
        };
        labels.push((
            opinion.cell,
            proved(opinion.value).unwrap_or(Label::Guess(rank)),
        ));
    }
    labels
}

fn proved(value: Value) -> Option<Label> {
    match value {
        Value::Win => Some(Label::Win),
        Value::Draw => Some(Label::Draw),
        Value::Loss => Some(Label::Loss),
        Value::Unknown => None,
    }
}
