//! The engine's view of one position off the main line.

use crate::analysis::{Evaluation, SearchRequest, Topic, Value};
use crate::i18n::{Finding, Message};
use crate::record::NodeId;
use crate::rules::{Cell, Position, Status};

/// A deeper look doubles its effort up to this, so that to stop it keeps most of its work.
const MAX_EFFORT: u8 = 32;

pub struct SideLine {
    /// Where it leaves the main line, and where it ends.
    pub fork: NodeId,
    pub tip: NodeId,
    /// What the engine has found, and the effort that it took.
    evaluation: Option<(Evaluation, u8)>,
    pub is_looking_deeper: bool,
}

impl SideLine {
    pub fn new(fork: NodeId, tip: NodeId) -> Self {
        Self {
            fork,
            tip,
            evaluation: None,
            is_looking_deeper: false,
        }
    }

    pub fn best_line(&self) -> &[Cell] {
        self.evaluation
            .as_ref()
            .map_or(&[], |(found, _)| &found.line)
    }

    pub fn best_move(&self) -> Option<Cell> {
        self.best_line().first().copied()
    }

    pub fn search(&self, position: &Position) -> Option<SearchRequest> {
        let effort = match self.evaluation {
            _ if position.status().is_over() => return None,
            None => 1,
            Some((_, effort)) => self.is_looking_deeper.then_some(2 * effort)?,
        };
        Some(SearchRequest {
            position: position.clone(),
            topic: Topic::Evaluation { effort },
        })
    }

    pub fn take_evaluation(&mut self, evaluation: Evaluation, search: &SearchRequest) {
        self.evaluation = Some((evaluation, search.topic.effort()));
        self.is_looking_deeper &= self.can_look_deeper(&search.position);
    }

    pub fn can_look_deeper(&self, position: &Position) -> bool {
        let is_settled = |(found, effort): &(Evaluation, u8)| {
            found.value != Value::Unknown || *effort >= MAX_EFFORT
        };
        !position.status().is_over() && !self.evaluation.as_ref().is_some_and(is_settled)
    }

    pub fn comment(&self, position: &Position) -> Message {
        let (found, effort) = match (position.status(), &self.evaluation) {
            (Status::Winner(player), _) => return Message::PlayerWon { player },
            (Status::Draw, _) => return Finding::GameDrawn.into(),
            (_, None) => return Message::CoachThinking,
            (_, Some(evaluation)) => evaluation,
        };
        let note = match *effort {
            effort if self.is_looking_deeper => Some(Finding::LookingDeeper {
                seconds: 2 * usize::from(effort),
            }),
            1 => None,
            effort => Some(Finding::LookedFor {
                seconds: effort.into(),
            }),
        };
        Message::from(Finding::evaluation(found)).then(note.map(Message::from))
    }
}
