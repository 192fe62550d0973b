//! The coach's help with one position: the hint and the move values.

use crate::analysis::{Answer, SearchRequest, Topic};
use crate::app::board::{Help, Hint, MoveValues, Scene};
use crate::app::context::Context;
use crate::i18n::{Finding, Message};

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
        context.note_aid();
        match answer {
            Answer::Hint(advice) => {
                let pointer = (!advice.lit.is_empty()).then_some(Message::LookAtLit);
                let help = Help {
                    clue: Message::from(Finding::clue(&advice)).then(pointer),
                    answer: Finding::hint(&advice, search.position.settings().board()).into(),
                    line: advice.line().collect(),
                    lit: advice.lit,
                };
                self.hint.take(help, &search.position, context);
            }
            Answer::Values(labels) => self.values.take(search, labels, context),
            _ => {}
        }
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
