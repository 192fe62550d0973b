//! What each legal move is worth to the player to move.

use crate::analysis::{Label, Value};
use crate::engine::Analyser;
use crate::rules::Cell;

/// The share of the time for the first proofs. The rest is for the guesses, and what they leave is
/// for more proofs.
const PROVING_SHARE: f64 = 0.55;
const GUESSES: u8 = 3;

/// Labels every move whose value is proved. Unless one of those is known to be the best, it also
/// ranks the best of the other moves.
pub(crate) fn move_values(analyser: &mut Analyser) -> Vec<(Cell, Label)> {
    let mut labels = Vec::new();
    if !add_proofs(analyser, PROVING_SHARE, &mut labels) {
        add_guesses(analyser, &mut labels);
        add_proofs(analyser, 1.0, &mut labels);
    }
    labels
}

/// Returns whether every move was proved.
fn add_proofs(analyser: &mut Analyser, share: f64, labels: &mut Vec<(Cell, Label)>) -> bool {
    analyser.prove_moves(share, &mut |cell, value| {
        labels.retain(|&(other, _)| other != cell);
        labels.extend(proved(value).map(|label| (cell, label)));
        true
    })
}

fn add_guesses(analyser: &mut Analyser, labels: &mut Vec<(Cell, Label)>) {
    for rank in 1..=GUESSES {
        if labels.iter().any(|&(_, label)| label == Label::Win) {
            break;
        }
        let known: Vec<_> = labels.iter().map(|&(cell, _)| cell).collect();
        let opinion = analyser.opinion(&known, 1.0 / f64::from(GUESSES + 1 - rank));
        let Some(opinion) = opinion.filter(|opinion| !known.contains(&opinion.cell)) else {
            break;
        };
        labels.push((
            opinion.cell,
            proved(opinion.value).unwrap_or(Label::Guess(rank)),
        ));
    }
}

fn proved(value: Value) -> Option<Label> {
    match value {
        Value::Win => Some(Label::Win),
        Value::Draw => Some(Label::Draw),
        Value::Loss => Some(Label::Loss),
        Value::Unknown => None,
    }
}
