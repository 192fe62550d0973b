use fnv::FnvHashSet;
use serde::{Deserialize, Serialize};

use super::method::Method;
use super::textbook::{Step, search};
use crate::rules::Position;

/// The size of a position's tree, as counted by running minimax on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Census {
    /// The boards that each of [`Method::ALL`] visits, the first one included.
    pub visits: [u32; 4],
    /// How many of plain minimax's boards are finished games.
    pub games: u32,
    /// How many of them are different.
    pub positions: u32,
    /// How many are different once turned and mirrored boards count as one.
    pub up_to_symmetry: u32,
}

impl Census {
    /// `None` if the tree is too large.
    pub fn of(position: &Position) -> Option<Self> {
        if !Method::fits(position) {
            return None;
        }
        let (mut census, settings) = (Self::default(), position.settings());
        let (mut seen, mut images) = (FnvHashSet::default(), FnvHashSet::default());
        for (place, method) in Method::ALL.into_iter().enumerate() {
            search(position, method, &mut |step| {
                let Step::Enter(board) = step else {
                    return;
                };
                census.visits[place] += 1;
                if method != Method::default() {
                    return;
                }
                census.games += u32::from(board.status().is_over());
                if !seen.contains(board.marks()) {
                    seen.insert(board.marks().to_vec());
                    census.up_to_symmetry += u32::from(!images.contains(board.marks()));
                    for symmetry in settings.symmetries() {
                        images.insert(symmetry.rearranged(board.marks(), settings.board()));
                    }
                }
            });
        }
        census.positions = seen.len() as u32;
        Some(census)
    }
}
