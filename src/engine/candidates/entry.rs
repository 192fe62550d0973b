//! What is known of one move while an analysis runs.

use std::cmp::Reverse;

use crate::analysis::{Candidate, Value};
use crate::engine::analyser::Analyser;
use crate::engine::chances::chance;
use crate::engine::generic::Known;
use crate::rules::Cell;

pub(super) struct Entry {
    pub cell: Cell,
    /// Its place among the moves at first sight, which breaks the last ties.
    place: usize,
    pub value: Value,
    pub plies: Option<usize>,
    /// Alpha-beta's score and line at its last full depth.
    pub score: i32,
    pub expected: Vec<Cell>,
    /// The moves that are proved to keep the value, and the plies if those are known.
    pub proved: Vec<Cell>,
    /// False once the move is known not to win, or not as soon as those that are shown.
    pub may_win: bool,
    /// Whether more nodes may yet prove its value, and add to its proved line.
    pub may_prove: bool,
    pub may_extend: bool,
}

impl Entry {
    /// An entry with what needs no search.
    pub fn new(analyser: &mut Analyser, place: usize, cell: Cell) -> Self {
        let index = analyser.board().offset(cell);
        let (value, plies) = match analyser.searcher.known_after(index) {
            Some(Known::Win { winner, plies }) if winner == analyser.mover_index() => {
                (Value::Win, Some(1 + plies))
            }
            Some(Known::Win { plies, .. }) => (Value::Loss, Some(1 + plies)),
            Some(Known::Draw) => (Value::Draw, None),
            None => (Value::Unknown, None),
        };
        Self {
            cell,
            place,
            value,
            plies,
            score: 0,
            expected: vec![cell],
            proved: vec![cell],
            may_win: true,
            may_prove: true,
            may_extend: true,
        }
    }

    /// Whether it is a win or a loss whose length is not known.
    pub fn lacks_plies(&self) -> bool {
        matches!(self.value, Value::Win | Value::Loss) && self.plies.is_none()
    }

    /// The least rank is the best. A proved draw stands among the estimates, at a score of 0.
    pub fn rank(&self) -> impl Ord + use<> {
        let plies = self.plies.map_or(i32::MAX, |plies| plies as i32);
        let (class, merit) = match self.value {
            Value::Win => (0, -plies),
            Value::Draw => (1, 0),
            Value::Unknown => (1, self.estimate()),
            Value::Loss => (2, plies),
        };
        let is_guess = self.value == Value::Unknown;
        // Scores depend on the clock, so they do not order wins or losses of the same length.
        let score = self.plies.is_none().then_some(self.score);
        (class, Reverse(merit), is_guess, Reverse(score), self.place)
    }

    fn estimate(&self) -> i32 {
        match self.may_win {
            true => self.score,
            false => self.score.min(0),
        }
    }

    pub fn candidate(&self, score_scale: i32) -> Candidate {
        let (chance, line) = match self.value {
            Value::Win => (1.0, &self.proved),
            Value::Draw => (0.5, &self.proved),
            Value::Loss => (0.0, &self.proved),
            Value::Unknown => (chance(self.estimate(), score_scale), &self.expected),
        };
        Candidate {
            value: self.value,
            plies: self.plies,
            chance,
            line: line.clone(),
        }
    }
}
