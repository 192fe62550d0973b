//! The coach's help with one position: the hint and the move values.

use crate::analysis::{Answer, SearchRequest, Topic};
use crate::app::board::{Hint, MoveValues, Scene};
use crate::app::context::{Context, Help};

#[derive(Default)]
pub struct Coaching {
    pub hint: Hint,
    values: MoveValues,
}

impl Coaching {
    pub fn topic(&self, context: &Context) -> Option<Topic> {
        let lacks_values = self.values.at(context.session().turn()).is_none();
        match self.hint.is_awaited() {
            true => Some(Topic::Hint),
            false => (context.preferences.shows_values && lacks_values).then_some(Topic::Values),
        }
    }

    pub fn take_answer(&mut self, search: &SearchRequest, answer: Answer, context: &mut Context) {
        if let Answer::Values(labels) = answer {
            context.note_aid();
            self.values.take(search, labels, context);
        }
    }

    pub fn take_help(&mut self, help: Help, context: &mut Context) {
        context.note_aid();
        let position = context.session().position().clone();
        self.hint.take(help, &position, context);
    }

    pub fn scene(&self, context: &Context) -> Scene<'_> {
        let (turn, (lit, line)) = (context.session().turn(), self.hint.cells());
        let valued_turn = context.preferences.shows_values.then_some(turn);
        let labels = valued_turn.and_then(|turn| self.values.at(turn));
        Scene {
            lit,
            line,
            line_turn: turn,
            valued_turn,
            labels: labels.unwrap_or_default(),
            ..Scene::default()
        }
    }
}
