//! The engine's view of one position off the main line.

use crate::analysis::{Evaluation, SearchRequest, Topic, Value};
use crate::i18n::{Finding, Message, ReviewMessage};
use crate::record::NodeId;
use crate::rules::{Cell, Position, Status};

/// A deeper look may take so many times as long as the first.
const DEEPER_EFFORT: u8 = 32;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    First,
    Deeper,
    /// No search runs, but a deeper one could.
    Paused,
    Done,
}

pub struct SideLine {
    /// Where it leaves the main line, and where it ends.
    pub fork: NodeId,
    pub tip: NodeId,
    /// What the engine has found so far.
    evaluation: Option<Evaluation>,
    stage: Stage,
}

impl SideLine {
    pub fn new(fork: NodeId, tip: NodeId) -> Self {
        Self {
            fork,
            tip,
            evaluation: None,
            stage: Stage::First,
        }
    }

    pub fn best_line(&self) -> &[Cell] {
        self.evaluation.as_ref().map_or(&[], |found| &found.line)
    }

    pub fn best_move(&self) -> Option<Cell> {
        self.best_line().first().copied()
    }

    pub fn search(&self, position: &Position) -> Option<SearchRequest> {
        let effort = match self.stage {
            _ if position.status().is_over() => return None,
            Stage::First => 1,
            Stage::Deeper => DEEPER_EFFORT,
            Stage::Paused | Stage::Done => return None,
        };
        Some(SearchRequest {
            position: position.clone(),
            topic: Topic::Evaluation { effort },
        })
    }

    /// A deeper look starts afresh, so it shows once it has got as far as the last look.
    pub fn take_report(&mut self, so_far: Evaluation) {
        if (self.evaluation.as_ref()).is_none_or(|last| so_far.seconds >= last.seconds) {
            self.evaluation = Some(so_far);
        }
    }

    pub fn take_evaluation(&mut self, evaluation: Evaluation) {
        self.stage = match self.stage {
            Stage::First if evaluation.value == Value::Unknown => Stage::Paused,
            _ => Stage::Done,
        };
        self.evaluation = Some(evaluation);
    }

    pub fn is_looking_deeper(&self) -> bool {
        self.stage == Stage::Deeper
    }

    pub fn can_look_deeper(&self, position: &Position) -> bool {
        !position.status().is_over() && self.stage != Stage::Done
    }

    pub fn toggle_deeper_look(&mut self, position: &Position) {
        self.stage = match self.stage {
            Stage::Deeper if self.evaluation.is_none() => Stage::First,
            Stage::Deeper => Stage::Paused,
            _ if self.can_look_deeper(position) => Stage::Deeper,
            look => look,
        };
    }

    pub fn comment(&self, position: &Position) -> Message {
        let found = match (position.status(), &self.evaluation) {
            (Status::Winner(player), _) => return ReviewMessage::PlayerWon { player }.into(),
            (Status::Draw, _) => return Finding::GameDrawn.into(),
            (_, None) => return Message::CoachThinking,
            (_, Some(evaluation)) => evaluation,
        };
        let seconds = found.seconds.into();
        let note = match self.stage {
            Stage::Deeper => Some(Finding::LookingDeeper { seconds }),
            _ => (seconds > 1).then_some(Finding::LookedFor { seconds }),
        };
        Message::from(Finding::evaluation(found)).then(note.map(Message::from))
    }
}
