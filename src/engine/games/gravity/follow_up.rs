//! What the player who has just moved can force by *follow-up*: answering each mark on top of it.
//!
//! A column's free cells are paired from the top down, or from the player's own lowest winning
//! cell. The player then gets the upper cell of every pair. Cells left over at the bottom are
//! paired with each other, so there must be an even number of them. The ideas are Allis's claimeven
//! and baseinverse.

use super::bitboard::{Frame, Position};
use crate::engine::kernel::bits::ones;

/// The score that follow-up is sure of, if it reaches `target`.
#[inline(always)]
pub fn secures(frame: &Frame, position: &Position, target: i32) -> Option<i32> {
    let (taken, own) = (position.taken, position.own ^ position.taken);
    let (free, playable) = (frame.cells & !taken, frame.playable(taken));
    // A winning cell that can be played now will be blocked.
    let threats = position.threats & !playable;
    let timely = threats & frame.alternate_rows;
    // With an odd number of free cells, one column must end a cell earlier or later, at a threat.
    let mut untimely = ones(threats & !timely);
    loop {
        let (column, ends) = match position.room % 2 {
            0 => (0, timely),
            _ => untimely.next().map(|threat| {
                let column = frame.column(frame.column_of(threat));
                (column, timely & !column | 1 << threat)
            })?,
        };
        let (in_play, upper_rows) = (frame.up_to(ends) & free, frame.alternate_rows ^ column);
        let others = position.own | (in_play & !upper_rows);
        if !frame.has_line(others) {
            let score = match frame.has_line(own | in_play & upper_rows & !playable) {
                true => position.win_in(in_play.count_ones() as i32),
                false => 0,
            };
            if score >= target && are_harmless(frame, others, playable & upper_rows) {
                return Some(score);
            }
        }
        if column == 0 {
            return None;
        }
    }
}

/// Whether the cells that are left over give the opponent no line. Of two, it gets only one.
#[inline(always)]
fn are_harmless(frame: &Frame, others: u64, spare: u64) -> bool {
    !frame.has_line(others | spare)
        || spare.count_ones() == 2 && ones(spare).all(|cell| !frame.has_line(others | 1 << cell))
}

/// False if follow-up secures nothing after any of these moves that leaves no new winning cell.
#[inline(always)]
pub fn may_follow(frame: &Frame, position: &Position, moves: u64) -> bool {
    if position.room % 2 == 0 {
        return position.own_threats & !frame.alternate_rows != 0;
    }
    let in_play = frame.up_to(position.own_threats) & !position.taken & !moves;
    !frame.has_line(position.own ^ position.taken | in_play & !frame.alternate_rows)
}
