//! The facts of a review's remark on one move.

use serde::{Deserialize, Serialize};

use super::{Chances, Crux, Pitfall, Value};
use crate::rules::{Cell, Player, SmallBoard, Status};

/// What is known of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Eval {
    /// The value for the player to move.
    pub value: Value,
    /// The best move known. `None` after the end.
    pub cell: Option<Cell>,
    pub chances: Chances,
}

impl Eval {
    /// The evaluation of a finished game. `next` is who would move if the game went on.
    pub fn at_the_end(result: Status, next: Player) -> Self {
        let chances = match result {
            Status::Winner(winner) => Chances::won_by(winner),
            _ => Chances::default(),
        };
        Self {
            value: result_for(next, chances),
            cell: None,
            chances,
        }
    }

    pub fn unproved(self) -> Self {
        let value = Value::Unknown;
        Self { value, ..self }
    }

    /// What is proved for the player whose move led here.
    pub fn value_for_last_mover(self, mover: Player, players: usize) -> Value {
        match self.value {
            _ if self.cell.is_none() => result_for(mover, self.chances),
            // Among three or four, the next player's loss need not be this player's win.
            Value::Loss if players > 2 => Value::Unknown,
            value => value.reversed(),
        }
    }
}

fn result_for(player: Player, at_the_end: Chances) -> Value {
    match at_the_end.leader() {
        Some(winner) if winner == player => Value::Win,
        Some(_) => Value::Loss,
        None => Value::Draw,
    }
}

/// How a move compares with the best that was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Grade {
    /// Nothing clearly better was found.
    Sound,
    /// Another move looks clearly better.
    Doubtful,
    /// The move let a win slip.
    MissedWin,
    /// The move loses, and another move need not.
    Losing,
}

/// What the review finds of one move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remark {
    /// The evaluation of the position before the move. Unless the move is sound, its cell is a
    /// better move.
    pub eval: Eval,
    /// The result that the mover could force before the move, whatever the others do.
    pub guarantee: Value,
    pub grade: Grade,
    /// Whether the grade is proved rather than estimated.
    pub is_proved: bool,
    pub class: MoveClass,
    /// How the game stands, or what was better. It is `None` where a win at once says it all.
    pub assessment: Option<Assessment>,
    /// What a win or a loss comes down to.
    pub crux: Option<Crux>,
    /// The cells of the lines that the move's class is about.
    pub lit: Vec<Cell>,
}

/// What a move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MoveClass {
    Quiet,
    Won,
    /// The move is a foul, which loses.
    Fouled,
    Blocked(Player),
    Forked,
    StoppedFork,
    TookBoard(SmallBoard),
    FellInto(Pitfall),
    OverlookedWin(Cell),
    DidNotBlock(Player),
    AllowedFork {
        rival: Player,
        fork: Cell,
    },
    AllowedWin {
        rival: Player,
        start: Cell,
        is_threat: bool,
    },
    LetWinSlip,
    HandedGameTo(Player),
    Weak,
}

/// How the game stands after a sound move, or what was better than a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Assessment {
    ForcedWin(Player),
    LostTo(Player),
    Drawn,
    ForcedDraw,
    SeemsWon(Player),
    SeemsBetter(Player),
    Even,
    BetterMove(Cell, Benefit),
}

impl Assessment {
    /// A lead of less than this reads as an even game.
    const WORTH_A_WORD: i8 = 25;

    /// The assessment of a position in which nothing is proved.
    pub fn estimated(chances: Chances) -> Self {
        match chances.leader() {
            Some(leader) if chances.seem_won_by(leader) => Self::SeemsWon(leader),
            Some(leader) if chances.of(leader) >= Self::WORTH_A_WORD => Self::SeemsBetter(leader),
            _ => Self::Even,
        }
    }
}

/// What a better move would have done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Benefit {
    Blocks,
    Forks,
    Wins,
    Draws,
    StopsFork,
    Unproved,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_end_is_judged_by_its_result_and_not_by_who_moved_last() {
        let (last, next) = (Player::A, Player::B);
        for (result, for_last, for_next) in [
            (Status::Winner(last), Value::Win, Value::Loss),
            (Status::Winner(next), Value::Loss, Value::Win),
            (Status::Winner(Player::C), Value::Loss, Value::Loss),
            (Status::Draw, Value::Draw, Value::Draw),
        ] {
            let end = Eval::at_the_end(result, next);
            assert_eq!(
                (end.value_for_last_mover(last, 3), end.value),
                (for_last, for_next)
            );
        }
    }
}
