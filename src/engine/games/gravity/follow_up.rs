//! What the player who has just moved can force by *follow-up*: answering each mark on top of it.
//!
//! A column's free cells are paired from the top down, or from the player's own lowest winning
//! cell. The player then gets the upper cell of every pair. Cells left over at the bottom are
//! paired with each other, so there must be an even number of them. The ideas are Allis's claimeven
//! and baseinverse.

use super::bitboard::{Frame, Position};
use crate::engine::kernel::bits::ones;

/// Whether follow-up is sure to win or, without `needs_win`, not to lose.
pub fn secures(frame: &Frame, position: &Position, needs_win: bool) -> bool {
    let (taken, own) = (position.taken, position.own ^ position.taken);
    let (free, playable) = (frame.cells & !taken, frame.playable(taken));
    // A winning cell that can be played now will be blocked.
    let threats = position.threats & !playable;
    let timely = threats & frame.alternate_rows;
    let holds = |untimely_column: u64, ends: u64| {
        let in_play = frame.up_to(ends) & free;
        let upper_rows = frame.alternate_rows ^ untimely_column;
        let (spare, claimed) = (playable & upper_rows, in_play & upper_rows & !playable);
        let others = position.own | (in_play & !upper_rows);
        let is_enough = !needs_win || frame.has_line(own | claimed);
        is_enough
            && match spare.count_ones() {
                // The opponent gets only one of the two spare cells.
                2 => ones(spare).all(|cell| !frame.has_line(others | 1 << cell)),
                _ => !frame.has_line(others | spare),
            }
    };
    if free.count_ones() % 2 == 0 {
        return holds(0, timely);
    }
    // One column must end a cell earlier or later, at a threat.
    ones(threats & !timely).any(|threat| {
        let column = ((1 << frame.height) - 1) << (threat - threat % (frame.height + 1));
        holds(column, timely & !column | 1 << threat)
    })
}
