//! Judges one move of a finished game, from what is known of the position after it.

use super::comments::comment;
use crate::engine::{Analyser, Chances, Opinion, Value};
use crate::rules::{Cell, Player, Status};

/// An estimate must fall by so much before a move is called doubtful. Less is noise, and so is any
/// fall among three or four.
const CLEAR_FALL: i32 = 45;

/// What is known of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Standing {
    /// For the player to move.
    pub value: Value,
    /// The best move known. `None` after the end.
    pub cell: Option<Cell>,
    pub chances: Chances,
}

impl Standing {
    pub fn at_the_end(status: Status) -> Self {
        let (value, chances) = match status {
            Status::Winner(winner) => (Value::Loss, Chances::won_by(winner)),
            _ => (Value::Draw, Chances::default()),
        };
        Self {
            value,
            cell: None,
            chances,
        }
    }
}

/// How a move compares with the best that was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    /// Nothing clearly better was found.
    Sound,
    /// Another move looks clearly better.
    Doubtful,
    /// It let a win slip.
    MissedWin,
    /// It loses, and another move need not.
    Losing,
}

/// What the review says of one move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Remark {
    /// Of the position before the move. Unless the move is sound, its cell is a better one.
    pub standing: Standing,
    pub grade: Grade,
    /// Whether the grade is proved, and no judgement.
    pub is_proved: bool,
    pub text: String,
    /// The lines that the text speaks of.
    pub lit: Vec<Cell>,
}

/// The move that was played, as the rest of the game showed it to be.
pub(super) struct Played {
    pub cell: Cell,
    /// For its player.
    pub value: Value,
    pub later: Standing,
}

/// `analyser` holds the position before the move, and `later` is what is known of the one after it.
pub(crate) fn remark(analyser: &mut Analyser, cell: Cell, later: Standing) -> Remark {
    let (mover, has_two_players) = (analyser.mover_in(0), analyser.players() == 2);
    let mut value = match later.value {
        // Among three or four, the next player's loss need not be this player's win.
        Value::Loss if !has_two_players && later.cell.is_some() => Value::Unknown,
        value => value.reversed(),
    };
    let other = (value != Value::Win)
        .then(|| analyser.opinion(&[cell], 1.0))
        .flatten();
    let tells_of_the_move = |other: &&Opinion| other.cell == cell || other.value == Value::Loss;
    if let Some(other) = other.as_ref().filter(tells_of_the_move) {
        value = other.value;
    }
    let as_played = Standing {
        value,
        cell: Some(cell),
        chances: later.chances,
    };
    let (standing, grade) = match other {
        Some(other) => compare(as_played, &other, mover, has_two_players),
        None => (as_played, Grade::Sound),
    };
    let is_proved = standing.value != Value::Unknown && value != Value::Unknown;
    let mut remark = Remark {
        standing,
        grade,
        is_proved,
        text: String::new(),
        lit: Vec::new(),
    };
    (remark.text, remark.lit) = comment(analyser, &Played { cell, value, later }, &remark);
    remark
}

/// What the position is worth, and the grade of the move that was played.
fn compare(
    played: Standing,
    other: &Opinion,
    mover: Player,
    has_two_players: bool,
) -> (Standing, Grade) {
    let (own, others) = (played.chances, other.chances);
    let fall = i32::from(others.of(mover)) - i32::from(own.of(mover));
    if other.value == Value::Unknown && (fall <= 0 || others.seem_lost_by(mover)) {
        // Another move may yet be better, so the played one's value is not the position's.
        return (
            Standing {
                value: Value::Unknown,
                ..played
            },
            Grade::Sound,
        );
    }
    if other.value != Value::Unknown && other.value == played.value {
        return (
            Standing {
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
        Standing {
            value: other.value,
            cell: Some(other.cell),
            chances: others,
        },
        grade,
    )
}
