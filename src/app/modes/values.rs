use crate::analysis::{Label, Question};
use crate::app::context::Context;
use crate::rules::Cell;
use crate::text::Message;

/// The labels of the moves at one turn, once they have come.
#[derive(Default)]
pub struct MoveValues(Option<(usize, Vec<(Cell, Label)>)>);

impl MoveValues {
    pub fn at(&self, turn: usize) -> Option<&[(Cell, Label)]> {
        let (_, labels) = self.0.as_ref().filter(|(of, _)| *of == turn)?;
        Some(labels)
    }

    pub fn take(&mut self, question: &Question, labels: Vec<(Cell, Label)>, context: &mut Context) {
        self.0 = Some((question.position.moves().len(), labels));
        context.say(Message::ValuesReady);
    }
}
