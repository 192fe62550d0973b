use crate::analysis::{Label, SearchRequest};
use crate::app::context::Context;
use crate::i18n::Message;
use crate::rules::Cell;

/// The labels of the moves at one turn, once they have come.
#[derive(Default)]
pub struct MoveValues(Option<(usize, Vec<(Cell, Label)>)>);

impl MoveValues {
    pub fn at(&self, turn: usize) -> Option<&[(Cell, Label)]> {
        let (_, labels) = self.0.as_ref().filter(|(of, _)| *of == turn)?;
        Some(labels)
    }

    pub fn take(
        &mut self,
        search: &SearchRequest,
        labels: Vec<(Cell, Label)>,
        context: &mut Context,
    ) {
        self.0 = Some((search.position.moves().len(), labels));
        context.say(Message::ValuesReady);
    }
}
