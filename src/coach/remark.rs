//! Judges one move of a finished game, from what is known of the position after it.

use super::crux::crux;
use super::move_class::{Judged, describe};
use crate::analysis::{Eval, Grade, MoveClass, Remark, Value};
use crate::engine::{Analyser, Opinion};
use crate::rules::{Cell, Player};

/// An estimate must fall by this much before a move is called doubtful. Less is noise, and so is
/// any fall among three or four.
const CLEAR_FALL: i32 = 45;
/// The share of the time for proving what the mover could have forced. Among three or four, that
/// needs a search of its own.
const GUARANTEE_SHARE: f64 = 0.4;

/// `analyser` holds the position before the move, and `later` is what is known of the one after it.
pub(crate) fn remark(analyser: &mut Analyser, cell: Cell, later: Eval) -> Remark {
    let (mover, has_two_players) = (analyser.mover_in(0), analyser.players() == 2);
    let mut value = later.value_for_last_mover(mover, analyser.players());
    let guarantee = (!has_two_players).then(|| analyser.guarantee(GUARANTEE_SHARE));
    let other = (value != Value::Win)
        .then(|| analyser.opinion(&[cell], 1.0))
        .flatten();
    let tells_of_the_move = |other: &&Opinion| other.cell == cell || other.value == Value::Loss;
    if let Some(other) = other.as_ref().filter(tells_of_the_move) {
        value = other.value;
    }
    let as_played = Eval {
        value,
        cell: Some(cell),
        chances: later.chances,
    };
    let (eval, grade) = match other {
        Some(other) => compare(as_played, &other, mover, has_two_players),
        // Among three or four, a move that is no better for its player may change the others' fate.
        None if !has_two_players
            && value != Value::Win
            && analyser.position().legal_moves().len() > 1 =>
        {
            (as_played.unproved(), Grade::Sound)
        }
        None => (as_played, Grade::Sound),
    };
    let is_proved = eval.value != Value::Unknown && value != Value::Unknown;
    let judged = Judged {
        cell,
        value,
        later,
        eval,
        grade,
    };
    let (class, assessment, lit) = describe(analyser, &judged);
    let line = Vec::from_iter([cell].into_iter().chain(later.cell));
    Remark {
        crux: (class != MoveClass::Won)
            .then(|| crux(analyser, &line, value))
            .flatten(),
        eval,
        guarantee: guarantee.unwrap_or(eval.value),
        grade,
        is_proved,
        class,
        assessment,
        lit,
    }
}

/// What the position is worth, and the grade of the move that was played.
fn compare(played: Eval, other: &Opinion, mover: Player, has_two_players: bool) -> (Eval, Grade) {
    let (own, others) = (played.chances, other.chances);
    let fall = i32::from(others.of(mover)) - i32::from(own.of(mover));
    if other.value == Value::Unknown && (fall <= 0 || others.seem_lost_by(mover)) {
        // Another move may yet be better, so the played one's value is not the position's.
        return (played.unproved(), Grade::Sound);
    }
    if other.value != Value::Unknown && other.value == played.value {
        return (
            Eval {
                chances: others,
                ..played
            },
            Grade::Sound,
        );
    }
    let grade = if own.seem_lost_by(mover) {
        Grade::Losing
    } else if others.seem_won_by(mover) && !own.seem_won_by(mover) {
        Grade::MissedWin
    } else if has_two_players && fall >= CLEAR_FALL && played.value == Value::Unknown {
        Grade::Doubtful
    } else {
        Grade::Sound
    };
    (
        Eval {
            value: other.value,
            cell: Some(other.cell),
            chances: others,
        },
        grade,
    )
}
