//! What each legal move is worth to the player to move.

use crate::analysis::{Label, Value};
use crate::engine::{Analyser, Detail, Query};
use crate::rules::Cell;

const GUESSES: u8 = 3;

/// Labels every move whose value is proved. Unless one of those wins, it also ranks the best of the
/// other moves.
pub(crate) fn move_values(analyser: &mut Analyser) -> Vec<(Cell, Label)> {
    let mut labels = Vec::new();
    if analyser.players() > 2 {
        analyser.prove_moves(1.0, &mut |cell, value| {
            labels.extend(proved(value).map(|label| (cell, label)));
            true
        });
        add_guesses(analyser, &mut labels);
        return labels;
    }
    let query = Query {
        lines: usize::MAX,
        set_aside: &[],
        detail: Detail::Value,
    };
    let candidates = analyser.analyse(query, 1.0, &mut |_| {}).candidates;
    let is_won = candidates.iter().any(|it| it.value == Value::Win);
    let mut guesses = (1..=GUESSES).filter(|_| !is_won).map(Label::Guess);
    for candidate in candidates {
        let label = proved(candidate.value).or_else(|| guesses.next());
        labels.extend(label.map(|label| (candidate.cell(), label)));
    }
    labels
}

/// Among three or four, each guess takes a search of its own.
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
