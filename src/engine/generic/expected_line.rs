//! Alpha-beta's principal variation, read from the transposition table.

use super::Tree;
use crate::engine::kernel::{TableEntry, TranspositionTable};

const MAX_MOVES: usize = 40;

/// The play that is expected after `first`, in a game for two, with that move in front. It stops
/// where the result needs no search.
pub fn expected_line(tree: &mut impl Tree, first: usize, table: &TranspositionTable) -> Vec<usize> {
    let (mut line, mut moves) = (vec![first], Vec::new());
    tree.make(first);
    while line.len() < MAX_MOVES && tree.known().is_none() {
        let stored = table
            .get(tree.key())
            .map(|word| TableEntry::unpack(word, 0).cell);
        moves.clear();
        tree.list(&mut moves);
        // A forced move is not stored.
        let is_next = |&cell: &usize| moves.len() == 1 || stored == Some(cell);
        let Some(cell) = moves.iter().map(|&(_, cell)| cell).find(is_next) else {
            break;
        };
        tree.make(cell);
        line.push(cell);
    }
    line.iter().for_each(|_| tree.unmake());
    line
}
