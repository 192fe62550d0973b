//! Draws a study's list of moves. It keeps the rows that have not changed, so that a step along a
//! line touches two buttons.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::mem;

use crate::app::{BoardView, MoveRow, StudyView};
use crate::i18n::StudyMessage;
use crate::record::NodeId;
use crate::rules::Look;
use crate::web::page::dom::{Node, from_template, one};
use crate::web::page::moves::list::{move_button, point_at, sample_words};

/// Deeper variations are indented no further.
const DEEPEST_INDENT: usize = 4;

#[derive(Default)]
pub struct RowList {
    /// What every button depends on: the look, and the words for each player.
    basis: RefCell<(Look, Vec<String>)>,
    drawn: RefCell<Vec<(MoveRow, Node)>>,
    shown: Cell<Option<NodeId>>,
}

impl RowList {
    pub fn draw(&self, study: &StudyView, board: &BoardView) {
        let (list, drawn, rows) = (
            one("#study-moves"),
            &mut *self.drawn.borrow_mut(),
            &study.rows,
        );
        let (had_focus, basis) = (list.is(":focus-within"), (board.look, sample_words()));
        if self.basis.replace(basis.clone()) != basis {
            drawn.clear();
            list.clear();
        }
        if !drawn.iter().map(|(row, _)| row).eq(rows) {
            self.shown.set(None);
            let mut old = VecDeque::from(mem::take(drawn));
            for row in rows {
                if let Some(place) = old.iter().position(|(it, _)| it == row) {
                    old.drain(..place).for_each(|(_, gone)| gone.remove());
                    drawn.extend(old.pop_front());
                    continue;
                }
                let element = row_element(row, board);
                match old.front() {
                    Some((_, next)) => element.put_before(next),
                    None => list.append(&element),
                }
                drawn.push((row.clone(), element));
            }
            old.iter().for_each(|(_, gone)| gone.remove());
        }
        if self.shown.replace(Some(study.node)) != Some(study.node) {
            let current = list.find(&format!("[data-node='{}']", study.node.0));
            match current.clone().or_else(|| list.find("button")) {
                Some(button) => point_at(&list, &button, current.is_some(), had_focus),
                None if had_focus => one("#study").focus(),
                None => {}
            }
        }
    }

    pub fn forget_place(&self) {
        self.shown.set(None);
    }
}

fn row_element(row: &MoveRow, board: &BoardView) -> Node {
    let (element, players) = (
        from_template("#move-row-template"),
        board.position.settings().players(),
    );
    element.set_class("variation", row.depth > 0);
    element.set_class("first", row.is_first);
    element.set_class("cut", row.is_cut);
    element.set_style("--depth", &row.depth.min(DEEPEST_INDENT));
    for played in &row.moves {
        let button = move_button(played.number, &played.view, board.look);
        button.set_printed("data-node", &played.node.0);
        if row.depth == 0 {
            button.set_style("grid-column", &((played.number - 1) % players + 1));
        }
        element.append(&button);
    }
    if let Some((count, first)) = row.more {
        let button = element.append_text("button", &"");
        button.set_words(&StudyMessage::MoreLines { count });
        button.set("tabindex", "-1");
        button.set_printed("data-node", &first.0);
    }
    element
}
