//! The level for a small child, who may tap anywhere. To overlook lines is not enough for that, so
//! this level keeps out of the others' way.

use fastrand::Rng;

use super::searcher::Searcher;
use crate::rules::{Cell, Position};

/// The others' lines count for so many times its own.
const COURTESY: i32 = 3;
/// Each cell seems better or worse than it is by up to this many percent.
const NOISE: i32 = 30;

/// About once in two long games it plays a move as the easy level does, and so may block or win.
pub(super) fn is_attentive(position: &Position, random: &mut Rng) -> bool {
    let longest_game = position.moves().len() + position.moves_left();
    random.u32(..longest_game as u32) == 0
}

/// Adds to its own lines, next to a mark, and finishes one only if it must.
pub(super) fn choose(position: &Position, game: &dyn Searcher, random: &mut Rng) -> Option<Cell> {
    let (board, wins) = (position.settings().board(), game.winning_cells(0));
    let middle = Cell::new(board.width() as u8 / 2, board.height() as u8 / 2);
    let draws_the_eye = |cell| match position.moves() {
        [] => cell == middle,
        _ => position.mark(cell).is_some(),
    };
    position.legal_moves().into_iter().max_by_key(|&cell| {
        let mut around = (-1..=1).flat_map(|across| (-1..=1).map(move |down| (across, down)));
        let is_near = around.any(|step| board.neighbour(cell, step).is_some_and(draws_the_eye));
        let index = board.offset(cell);
        let others = (1..position.player_count()).map(|turns| game.glance(index, turns));
        // Where a line loses, it builds one all the same.
        let worth = game.glance(index, 0).abs() - COURTESY * others.sum::<i32>();
        let seen = worth * (100 + random.i32(0..=NOISE));
        (!wins.contains(&index), is_near, seen, random.u32(..))
    })
}
