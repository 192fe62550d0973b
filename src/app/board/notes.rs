use crate::app::context::Context;
use crate::i18n::{FreeText, Listed, Message, ReviewMessage, Shape, StudyMessage};
use crate::record::{GameRecord, Markup, NodeId};

/// Says the comment at a node, and what is drawn on the board there.
pub fn describe_notes(record: &GameRecord, node: NodeId, context: &mut Context) {
    if let comment = record.tree().comment(node)
        && !comment.is_empty()
    {
        let text = FreeText(comment.into());
        context.say(ReviewMessage::Annotation { text });
    }
    let describe = |(cell, markup)| {
        let shape = match markup {
            Markup::Label(text) => {
                return StudyMessage::DrawnLabel {
                    text: FreeText(text),
                    cell,
                };
            }
            Markup::Triangle => Shape::Triangle,
            Markup::Square => Shape::Square,
            Markup::Circle => Shape::Circle,
            Markup::Cross => Shape::Cross,
        };
        StudyMessage::DrawnShape { shape, cell }
    };
    let things = Vec::from_iter(
        record
            .markup(node)
            .into_iter()
            .map(describe)
            .map(Message::from),
    );
    if !things.is_empty() {
        context.say(StudyMessage::DrawnOnBoard {
            things: Listed(things),
        });
    }
}
