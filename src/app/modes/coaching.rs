//! The coach's help with one position: the hint and the move values.

use std::mem;

use super::mode::{Scene, Shown};
use super::values::MoveValues;
use crate::analysis::{Advice, Answer, SearchRequest, Topic};
use crate::app::context::Context;
use crate::i18n::{Listed, Mark, Message};
use crate::rules::Cell;

#[derive(Default)]
pub struct Coaching {
    hint: HintState,
    values: MoveValues,
}

#[derive(Default)]
enum HintState {
    #[default]
    Unasked,
    Awaited(Depth),
    Given(Depth, Advice),
}

/// The first press gives a clue, and the second the move.
#[derive(Clone, Copy)]
enum Depth {
    Clue,
    Move,
}

impl Coaching {
    pub fn press_hint(&mut self, context: &mut Context) {
        self.hint = match mem::take(&mut self.hint) {
            HintState::Given(_, advice) => HintState::Given(Depth::Move, advice),
            // After a failure, the clue is still to be seen.
            HintState::Awaited(_) if context.jobs.trouble().is_none() => {
                HintState::Awaited(Depth::Move)
            }
            _ => HintState::Awaited(Depth::Clue),
        };
        context.retry();
        self.say_hint(context);
    }

    pub fn topic(&self, context: &Context) -> Option<Topic> {
        let lacks_values = self.values.at(context.session().turn()).is_none();
        match self.hint {
            HintState::Awaited(_) => Some(Topic::Hint),
            _ => (context.games.save.shows_values && lacks_values).then_some(Topic::Values),
        }
    }

    pub fn take_answer(&mut self, question: &SearchRequest, answer: Answer, context: &mut Context) {
        match (answer, &self.hint) {
            (Answer::Hint(advice), &HintState::Awaited(depth)) => {
                self.hint = HintState::Given(depth, advice);
                self.say_hint(context);
            }
            (Answer::Values(labels), _) => self.values.take(question, labels, context),
            _ => {}
        }
    }

    pub fn shown(&self, context: &Context) -> Option<Shown> {
        Some(match &self.hint {
            HintState::Unasked => return None,
            HintState::Awaited(_) => Shown::Help(Message::CoachThinking),
            HintState::Given(Depth::Clue, advice) => {
                let pointer = (!advice.lit.is_empty()).then_some(Message::LookAtLit);
                Shown::Clue(
                    context
                        .extras?
                        .clue(advice)
                        .then(pointer)
                        .then(Message::PressHintAgain),
                )
            }
            HintState::Given(Depth::Move, advice) => Shown::Hint(
                context
                    .extras?
                    .hint(advice, context.session().settings().board()),
            ),
        })
    }

    pub fn scene(&self, turn: usize, context: &Context) -> Scene<'_> {
        let (lit, line): (&[Cell], _) = match &self.hint {
            HintState::Given(Depth::Clue, advice) => (&advice.lit, Vec::new()),
            HintState::Given(_, advice) if advice.sequel.is_empty() => {
                (&advice.lit, vec![advice.cell])
            }
            // A line of play has its own numbers.
            HintState::Given(_, advice) => (&[], advice.line().collect()),
            _ => Default::default(),
        };
        let valued_turn = context.games.save.shows_values.then_some(turn);
        let labels = valued_turn.and_then(|turn| self.values.at(turn));
        Scene {
            turn,
            lit,
            line,
            line_turn: turn,
            valued_turn,
            labels: labels.unwrap_or_default(),
            ..Scene::default()
        }
    }

    fn say_hint(&self, context: &mut Context) {
        if let Some(Shown::Clue(hint) | Shown::Hint(hint)) = self.shown(context) {
            context.say(hint);
        }
        if let HintState::Given(Depth::Clue, advice) = &self.hint
            && !advice.lit.is_empty()
        {
            let position = context.session().position();
            let name = |&cell| match position.mark(cell).map(Mark) {
                Some(mark) => Message::CellRead {
                    cell,
                    content: Message::HoldsMark { mark }.into(),
                },
                None => Message::LitCell { cell },
            };
            let cells = Listed(advice.lit.iter().map(name).collect());
            context.say(Message::Lit { cells });
        }
    }
}
