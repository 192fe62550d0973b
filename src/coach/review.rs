//! A finished game and the remarks on its moves. They are made from the last move back: a proof
//! near the end is quick, and tells what the move before it was worth.

use super::words::place;
use super::{Grade, Remark, Standing};
use crate::engine::{Chances, Value};
use crate::rules::{Cell, Settings, Status};

/// A `turn` counts the moves before the one that is meant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Review {
    pub settings: Settings,
    pub moves: Vec<Cell>,
    result: Status,
    /// The last move's first.
    remarks: Vec<Remark>,
}

impl Review {
    pub fn new(settings: Settings, moves: &[Cell], result: Status) -> Self {
        Self {
            settings,
            moves: moves.to_vec(),
            result,
            remarks: Vec::new(),
        }
    }

    pub fn is_of(&self, settings: Settings, moves: &[Cell], result: Status) -> bool {
        self.settings.variant() == settings.variant()
            && self.settings.first() == settings.first()
            && self.moves == moves
            && self.result == result
    }

    pub fn remark_count(&self) -> usize {
        self.remarks.len()
    }

    /// The turn to judge next, and what is known of the position after it.
    pub fn next_question(&self) -> Option<(usize, Standing)> {
        let turn = (self.moves.len() - self.remarks.len()).checked_sub(1)?;
        Some((turn, self.standing(turn + 1)?))
    }

    /// Takes the answer to [`Self::next_question`].
    pub fn add(&mut self, remark: Remark) {
        self.remarks.push(remark);
    }

    pub fn remark(&self, turn: usize) -> Option<&Remark> {
        self.remarks.get(self.moves.len().checked_sub(turn + 1)?)
    }

    /// After so many moves. Among three or four an estimate swings with whose turn it is, so those
    /// of a round are averaged.
    pub fn chances(&self, turn: usize) -> Option<Chances> {
        let (now, players) = (self.standing(turn)?.chances, self.settings.players());
        if players == 2 || now.seem_decided() {
            return Some(now);
        }
        let round = (turn..turn + players).filter_map(|turn| Some(self.standing(turn)?.chances));
        let estimates: Vec<_> = round.filter(|chances| !chances.seem_decided()).collect();
        Some(Chances::mean(&estimates))
    }

    /// The last move that lost the game or, in a draw, let a win slip. No further remark changes it.
    pub fn deciding_turn(&self) -> Option<usize> {
        (0..self.moves.len()).rev().find(|&turn| {
            let grade = self.remark(turn).map(|remark| remark.grade);
            match self.result {
                Status::Winner(winner) => {
                    grade == Some(Grade::Losing) && self.settings.mover(turn) != winner
                }
                _ => grade == Some(Grade::MissedWin),
            }
        })
    }

    /// What decided the game, once that is known.
    pub fn verdict(&self) -> Option<String> {
        let Some(turn) = self.deciding_turn() else {
            return self
                .next_question()
                .is_none()
                .then(|| self.verdict_without_a_mistake());
        };
        let remark = self.remark(turn)?;
        let (player, name) = (
            self.settings.mover(turn),
            place(self.settings.board(), self.moves[turn]),
        );
        let hedge = if remark.is_proved { "" } else { "probably " };
        let deed = match remark.grade {
            Grade::Losing => "lost",
            _ => "missed a win",
        };
        Some(format!(
            "Player {player} {hedge}{deed} at move {}, {name}.",
            turn + 1
        ))
    }

    fn verdict_without_a_mistake(&self) -> String {
        let is_proved = self.remarks.iter().all(|remark| remark.is_proved);
        let start = self.standing(0).map(|standing| standing.value);
        match self.result {
            Status::Winner(winner) if start != Some(Value::Unknown) => {
                format!("Player {winner} could force a win from the start.")
            }
            Status::Draw if is_proved && self.settings.players() == 2 => {
                "Nobody made a mistake. Well played!".into()
            }
            _ => "No one move seems to have decided it.".into(),
        }
    }

    fn standing(&self, turn: usize) -> Option<Standing> {
        match turn == self.moves.len() {
            true => Some(Standing::at_the_end(self.result)),
            false => self.remark(turn).map(|remark| remark.standing),
        }
    }
}
