//! What a study does to its record. There the main line is the first at every fork.

use super::game_record::GameRecord;
use super::tree::NodeId;

impl GameRecord {
    /// Puts the main line first at every fork. Returns the new id of this node.
    pub(crate) fn put_in_order(&mut self, node: NodeId) -> NodeId {
        for on_main_line in self.tree.line_to(self.end) {
            self.tree.put_first(on_main_line);
        }
        self.renumber(node)
    }

    /// Makes the variation that a node is in the first at its fork. Returns the node's new id.
    pub(crate) fn promote(&mut self, node: NodeId) -> NodeId {
        if let Some(start) = self.tree.variation_start(node) {
            self.tree.put_first(start);
        }
        self.renumber(node)
    }

    /// Removes a move with all that follows it. Returns the new id of the node before it.
    pub(crate) fn prune(&mut self, node: NodeId) -> NodeId {
        let parent = self.tree.parent(node);
        if self.tree.fork(node, self.end) == node {
            self.end_at(parent);
        }
        self.tree.remove(node);
        self.renumber(parent)
    }

    /// Lets the main line run to the end of the first moves, unless a result stops it on the way.
    pub(crate) fn follow_first_moves(&mut self) {
        let last = self.tree.last_after(NodeId::default());
        let is_stopped = self.ending.is_some() && self.tree.variation_start(self.end).is_none();
        if last != self.end && !is_stopped {
            self.end_at(last);
        }
    }

    pub(crate) fn set_comment(&mut self, node: NodeId, comment: String) {
        self.tree.notes_mut(node).comment = comment;
    }

    /// A stored record keeps only the order of its nodes, so that must be the order of the lines.
    fn renumber(&mut self, node: NodeId) -> NodeId {
        let places = self.tree.renumber();
        self.end = places[self.end.0];
        self.follow_first_moves();
        places[node.0]
    }
}
