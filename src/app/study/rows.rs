//! The list of moves. Each variation stands under the move that it replaces. Only those that lead
//! to the move on show are spelt out, so the list stays short however large the study is.

use std::iter;

use crate::app::view::{MoveRow, MoveView, StudyMove};
use crate::record::{Cursor, GameRecord, NodeId};

/// A variation has so many moves in a row, and shows just one row until it is entered.
const MOVES_IN_A_ROW: usize = 3;
/// Away from the move on show, a fork shows no more of its variations than this.
const VARIATIONS_SHOWN: usize = 3;

struct Rows<'a> {
    record: &'a GameRecord,
    shown: &'a Cursor,
    /// The nodes that lead to the move on show. Their ids rise.
    path: Vec<NodeId>,
    /// It finds each move's player, where players may have left.
    scout: Cursor,
    rows: Vec<MoveRow>,
}

pub fn rows(record: &GameRecord, shown: &Cursor) -> Vec<MoveRow> {
    let mut list = Rows {
        record,
        shown,
        path: record.tree().line_to(shown.node()),
        scout: shown.clone(),
        rows: Vec::new(),
    };
    if let Some(&first) = record.tree().children(NodeId::default()).first() {
        list.add_line(first, 0);
    }
    list.rows
}

impl Rows<'_> {
    fn add_line(&mut self, first: NodeId, depth: usize) {
        let (tree, players) = (self.record.tree(), self.record.settings().players());
        let is_open = depth == 0 || self.is_on_path(first);
        let mut row = MoveRow {
            depth,
            is_first: depth > 0,
            ..MoveRow::default()
        };
        for node in iter::successors(Some(first), |&it| tree.children(it).first().copied()) {
            if !is_open && row.moves.len() == MOVES_IN_A_ROW {
                row.is_cut = true;
                break;
            }
            row.moves.extend(self.listed(node));
            let others = match tree.children(tree.parent(node)) {
                [main, others @ ..] if *main == node && is_open => others,
                _ => &[],
            };
            let is_full = match depth {
                0 => tree.turn(node).is_multiple_of(players),
                _ => is_open && row.moves.len() == MOVES_IN_A_ROW,
            };
            if is_full || !others.is_empty() {
                self.end_row(&mut row);
                self.add_variations(others, depth + 1);
            }
        }
        self.end_row(&mut row);
    }

    fn add_variations(&mut self, firsts: &[NodeId], depth: usize) {
        let (tree, node) = (self.record.tree(), self.shown.node());
        let is_at_hand = |&first: &NodeId| [node, tree.parent(node)].contains(&tree.parent(first));
        let mut hidden = Vec::new();
        for (place, &first) in firsts.iter().enumerate() {
            match place < VARIATIONS_SHOWN || is_at_hand(&first) || self.is_on_path(first) {
                true => self.add_line(first, depth),
                false => hidden.push(first),
            }
        }
        self.rows.extend(hidden.first().map(|&first| MoveRow {
            depth,
            more: Some((hidden.len(), first)),
            ..MoveRow::default()
        }));
    }

    fn end_row(&mut self, row: &mut MoveRow) {
        if !row.moves.is_empty() {
            let next = MoveRow {
                depth: row.depth,
                ..MoveRow::default()
            };
            self.rows.push(std::mem::replace(row, next));
        }
    }

    fn is_on_path(&self, node: NodeId) -> bool {
        self.path.binary_search_by_key(&node.0, |it| it.0).is_ok()
    }

    fn listed(&mut self, node: NodeId) -> Option<StudyMove> {
        let tree = self.record.tree();
        let (cell, number) = (tree.cell(node)?, tree.turn(node));
        if self.record.settings().players() > 2 {
            self.scout.go_to(self.record, node);
        }
        let view = MoveView {
            has_notes: !tree.comment(node).is_empty(),
            ..MoveView::plain(self.scout.position().mover_of(number - 1), cell)
        };
        Some(StudyMove { node, number, view })
    }
}
