//! A game's clocks as SGF's properties.

use super::COLOURS;
use crate::record::{Cursor, GameRecord, NodeId};

/// Adds the time control, and to each timed move of the main line its player's time left. An
/// opening's stones get none, as either player may have set them down.
pub fn add_tags(record: &mut GameRecord) {
    let Some(control) = record.header.clock else {
        return;
    };
    let mut tags = vec![(
        NodeId::default(),
        "TM".into(),
        control.seconds().to_string(),
    )];
    if control.increment() > 0 {
        let overtime = format!("{} fischer", control.increment());
        tags.push((NodeId::default(), "OT".into(), overtime));
    }
    let mut cursor = Cursor::at(record, NodeId::default());
    for node in record.tree().line_to(record.end()) {
        let (before, tree) = (cursor.position(), record.tree());
        let (mover, is_timed) = (
            before.mover(),
            before.opening_step().is_none() && tree.time(node).is_some(),
        );
        cursor.go_to(record, node);
        if let Some(left) = record.time_left(&cursor, mover).filter(|_| is_timed) {
            let seconds = format!("{}.{}", left / 1000, left % 1000 / 100);
            tags.push((node, format!("{}L", COLOURS[mover.index()]), seconds));
        }
    }
    for (node, name, value) in tags {
        record.tree.notes_mut(node).tags.push((name, vec![value]));
    }
}
