//! One run of minimax, written down so that it can be shown step by step.

use std::fmt::{self, Display};

use super::method::Method;
use super::textbook::{Score, Step, search};
use crate::rules::{Cell, Player, Position, Status};

/// What is known of a board's score. After a skip that may be only a bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Worth {
    /// The score itself.
    Exactly(Score),
    /// The score is this or higher.
    AtLeast(Score),
    /// The score is this or lower.
    AtMost(Score),
}

impl Worth {
    /// The number in it.
    pub fn score(self) -> Score {
        let (Self::Exactly(score) | Self::AtLeast(score) | Self::AtMost(score)) = self;
        score
    }
}

impl Display for Worth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Exactly(_) => "",
            Self::AtLeast(_) => "≥\u{a0}",
            Self::AtMost(_) => "≤\u{a0}",
        })?;
        f.write_str(match self.score() {
            1.. => "+1",
            0 => "0",
            _ => "−1",
        })
    }
}

/// One step, at the visit with this index.
#[derive(Clone, Copy)]
pub enum TraceStep {
    /// A finished game gets its score in the same step.
    Down(usize),
    Skip(usize),
    Up(usize),
}

impl TraceStep {
    pub fn visit(self) -> usize {
        let (Self::Down(index) | Self::Skip(index) | Self::Up(index)) = self;
        index
    }
}

/// A board that was visited.
pub struct Visit {
    parent: usize,
    cell: Option<Cell>,
    status: Status,
    /// They are those of the first moves that the method has.
    pub children: Vec<usize>,
    /// The steps at which it was reached, and at which it got its worth.
    pub entered: usize,
    pub left: usize,
    pub worth: Worth,
    /// The lowest and the highest score that it can have.
    range: (Score, Score),
    /// How many moves were skipped here, and what the other player can get elsewhere.
    pub skipped: Option<(usize, Score)>,
}

impl Visit {
    /// If it skips moves, that is the last step before the way back up.
    pub fn skip_step(&self) -> usize {
        self.left - 1
    }
}

#[derive(Default)]
pub struct Trace {
    /// The position itself is the first.
    pub visits: Vec<Visit>,
    pub steps: Vec<TraceStep>,
}

impl Trace {
    pub fn of(position: &Position, method: Method) -> Self {
        let (mut trace, mut current) = (Self::default(), 0);
        search(position, method, &mut |step| match step {
            Step::Enter(position) => current = trace.enter(current, position),
            Step::Skip(0, _) => {}
            Step::Skip(count, elsewhere) => {
                trace.visits[current].skipped = Some((count, elsewhere));
                trace.steps.push(TraceStep::Skip(current));
            }
            Step::Leave(score) => current = trace.leave(current, score),
        });
        trace
    }

    /// The moves from the position to a visit.
    pub fn path(&self, mut visit: usize) -> Vec<Cell> {
        let mut path = Vec::new();
        while visit > 0 {
            path.extend(self.visits[visit].cell);
            visit = self.visits[visit].parent;
        }
        path.reverse();
        path
    }

    fn enter(&mut self, parent: usize, position: &Position) -> usize {
        let (index, entered) = (self.visits.len(), self.steps.len());
        if let Some(parent) = self.visits.get_mut(parent) {
            parent.children.push(index);
        }
        self.steps.push(TraceStep::Down(index));
        self.visits.push(Visit {
            parent,
            cell: position.moves().last().copied(),
            status: position.status(),
            children: Vec::new(),
            entered,
            left: entered,
            worth: Worth::Exactly(0),
            range: (0, 0),
            skipped: None,
        });
        index
    }

    /// Returns the parent.
    fn leave(&mut self, index: usize, score: Score) -> usize {
        let visit = &self.visits[index];
        let pick = match visit.status {
            Status::Turn(Player::A) => Score::max,
            _ => Score::min,
        };
        let ranges = visit.children.iter().map(|&it| self.visits[it].range);
        let range = (ranges.chain(visit.skipped.map(|_| (-1, 1))))
            .reduce(|one, other| (pick(one.0, other.0), pick(one.1, other.1)));
        let visit = &mut self.visits[index];
        if range.is_some() {
            visit.left = self.steps.len();
            self.steps.push(TraceStep::Up(index));
        }
        visit.range = range.unwrap_or((score, score));
        visit.worth = match visit.range {
            (lowest, highest) if lowest == highest => Worth::Exactly(score),
            (lowest, _) if score == lowest => Worth::AtLeast(score),
            _ => Worth::AtMost(score),
        };
        visit.parent
    }
}
