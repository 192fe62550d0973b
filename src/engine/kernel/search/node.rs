//! Where a position stands in the search tree.

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub depth: i32,
    pub ply: usize,
    /// Whether some move here is expected to cause a beta cutoff.
    pub is_cut_node: bool,
}

impl Node {
    pub fn child(self, depth: i32, is_cut_node: bool) -> Self {
        Self {
            depth,
            ply: self.ply + 1,
            is_cut_node,
        }
    }
}
