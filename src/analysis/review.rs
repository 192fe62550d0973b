//! A game and the remarks on its moves. Remarks are made from the last move back: a proof near the
//! end is quick, and tells what the move before it was worth.

use super::{Chances, Eval, Grade, Label, MoveClass, Remark, SearchRequest, Topic, Value};
use crate::rules::{Board, Cell, Player, Position, Status};

/// What decided a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// The move that lost the game or, in a draw, let a win slip.
    Mistake {
        turn: usize,
        is_loss: bool,
        is_proved: bool,
    },
    WonFromStart(Player),
    Flawless,
    Undecided,
}

/// The review of one game. A `turn` is a move's number, counted from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Review {
    end: Position,
    /// The result is kept apart, as the position does not show an agreed draw.
    result: Status,
    /// What is known of the last position. If play could go on, the worker must first be asked.
    ending: Option<Eval>,
    /// Whether the game was resigned, or is unfinished.
    is_open_ended: bool,
    /// How many stones a swap opening set down. They are meant to be level, so they are not graded.
    opening_stones: usize,
    /// The remarks so far, from the last move back.
    remarks: Vec<Remark>,
}

impl Review {
    pub fn new(end: &Position, result: Status, is_resigned: bool, opening_stones: usize) -> Self {
        let is_open_ended = is_resigned || !result.is_over();
        Self {
            end: end.clone(),
            result,
            ending: (!is_open_ended).then(|| Eval::at_the_end(result, end.mover())),
            is_open_ended,
            opening_stones,
            remarks: Vec::new(),
        }
    }

    pub fn is_of(&self, end: &Position, result: Status) -> bool {
        *end == self.end && self.result == result
    }

    pub fn moves(&self) -> &[Cell] {
        self.end.moves()
    }

    pub fn mover(&self, turn: usize) -> Player {
        self.end.mover_of(turn)
    }

    pub fn board(&self) -> Board {
        self.end.settings().board()
    }

    pub fn remark_count(&self) -> usize {
        self.remarks.len()
    }

    /// The next search that the review needs, or `None` once every move is judged.
    pub fn next_request(&self) -> Option<SearchRequest> {
        if self.ending.is_none() {
            let (position, topic) = (self.end.clone(), Topic::Values);
            return Some(SearchRequest { position, topic });
        }
        let turn = (self.moves().len() - self.remarks.len()).checked_sub(1)?;
        let (played, mut later) = (self.moves()[turn], self.eval(turn + 1)?);
        // What came of another's leaving is not this move's doing.
        if self.end.departures().iter().any(|it| it.turn == turn + 1) {
            (later.value, later.chances) = (Value::Unknown, Chances::default());
        }
        Some(SearchRequest {
            position: self.end.at(turn),
            topic: Topic::Remark { played, later },
        })
    }

    /// Takes the answer to [`Self::next_request`].
    pub fn add(&mut self, mut remark: Remark) {
        if self.moves().len() - self.remarks.len() <= self.opening_stones {
            (remark.grade, remark.class) = (Grade::Sound, MoveClass::Quiet);
            (remark.assessment, remark.lit) = (None, Vec::new());
        }
        self.remarks.push(remark);
    }

    /// Takes the values of the moves that could have come next. A resignation proves nothing.
    pub fn add_ending(&mut self, labels: &[(Cell, Label)]) {
        let (mover, legal) = (self.end.mover(), self.end.legal_moves());
        let first_of = |wanted| {
            labels
                .iter()
                .find(|(_, label)| *label == wanted)
                .map(|&(cell, _)| cell)
        };
        let proved = labels
            .iter()
            .filter(|(_, label)| !matches!(label, Label::Guess(_)));
        let is_solved = self.end.player_count() == 2 && proved.count() == legal.len();
        let (value, cell) = match (first_of(Label::Win), first_of(Label::Draw)) {
            (Some(cell), _) => (Value::Win, Some(cell)),
            (_, Some(cell)) if is_solved => (Value::Draw, Some(cell)),
            _ if is_solved => (Value::Loss, None),
            (_, draw) => (Value::Unknown, draw.or(first_of(Label::Guess(1)))),
        };
        let next = self.mover(self.moves().len() + 1);
        self.ending = Some(Eval {
            value,
            cell: cell.or(legal.first().copied()),
            chances: Chances::proved(value, mover, next).unwrap_or_default(),
        });
    }

    pub fn remark(&self, turn: usize) -> Option<&Remark> {
        self.remarks.get(self.moves().len().checked_sub(turn + 1)?)
    }

    /// The chances after `turn` moves. Among three or four an estimate swings with whose turn it
    /// is, so the estimates of a round are averaged.
    pub fn chances(&self, turn: usize) -> Option<Chances> {
        let (now, players) = (self.eval(turn)?.chances, self.end.settings().players());
        if players == 2 || now.seem_decided() {
            return Some(now);
        }
        let round = (turn..turn + players).filter_map(|turn| Some(self.eval(turn)?.chances));
        let estimates: Vec<_> = round.filter(|chances| !chances.seem_decided()).collect();
        Some(Chances::mean(&estimates))
    }

    /// Whether the mover at `turn` could have forced a better result than they got. It is `None`
    /// until that move is judged, for the winner, who could do no better, and for a game with no
    /// result.
    pub fn could_do_better(&self, turn: usize) -> Option<bool> {
        let guarantee = self.remark(turn)?.guarantee;
        match self.result {
            Status::Winner(winner) if winner == self.mover(turn) => None,
            Status::Winner(_) => Some(matches!(guarantee, Value::Win | Value::Draw)),
            Status::Draw => Some(guarantee == Value::Win),
            Status::Turn(_) => None,
        }
    }

    /// The last move that lost the game or, in a draw, let a win slip. No further remark changes
    /// it.
    pub fn deciding_turn(&self) -> Option<usize> {
        (0..self.moves().len()).rev().find(|&turn| {
            let grade = self.remark(turn).map(|remark| remark.grade);
            match self.result {
                Status::Winner(winner) => {
                    grade == Some(Grade::Losing) && self.mover(turn) != winner
                }
                Status::Draw => grade == Some(Grade::MissedWin),
                Status::Turn(_) => matches!(grade, Some(Grade::Losing | Grade::MissedWin)),
            }
        })
    }

    /// What decided the game, once that is known.
    pub fn verdict(&self) -> Option<Verdict> {
        if let Some(turn) = self.deciding_turn() {
            let &Remark {
                grade, is_proved, ..
            } = self.remark(turn)?;
            let is_loss = grade == Grade::Losing;
            return Some(Verdict::Mistake {
                turn,
                is_loss,
                is_proved,
            });
        }
        let start = self.eval(0)?.value;
        let is_proved = self.remarks.iter().all(|remark| remark.is_proved);
        Some(match self.result {
            _ if self.is_open_ended => Verdict::Undecided,
            Status::Winner(winner) if start != Value::Unknown => Verdict::WonFromStart(winner),
            Status::Draw if is_proved && self.end.settings().players() == 2 => Verdict::Flawless,
            _ => Verdict::Undecided,
        })
    }

    fn eval(&self, turn: usize) -> Option<Eval> {
        match turn == self.moves().len() {
            true => self.ending,
            false => self.remark(turn).map(|remark| remark.eval),
        }
    }
}
