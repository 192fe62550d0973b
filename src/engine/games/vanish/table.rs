//! A tablebase of every 3x3 position with all six marks down, solved backwards from the wins when
//! first needed.
//!
//! Positions repeat, so a forward search would have to go on to the move limit. In retrograde
//! analysis, a position that is never reached is a draw, and so is a win that is too far off for
//! the limit.

use std::sync::OnceLock;

use crate::engine::kernel::bits::ones;
use crate::rules::HAS_LINE;

pub const CELLS: usize = 9;
const MARKS: usize = 6;
/// A position's number has its marks as digits, the oldest first.
const NUMBERS: usize = CELLS.pow(MARKS as u32);

/// How long the game lasts if the winner hurries and the loser holds on. `marks` are the last
/// moves.
pub fn plies_to_end(marks: &[usize; MARKS]) -> Option<usize> {
    static PLIES: OnceLock<Vec<u8>> = OnceLock::new();
    let number = marks.iter().fold(0, |number, cell| number * CELLS + cell);
    Some(PLIES.get_or_init(solve)[number].into()).filter(|&plies| plies > 0)
}

fn solve() -> Vec<u8> {
    let (mut plies, mut open) = (vec![0; NUMBERS], Vec::new());
    each_position(0, (0, [0; 2]), &mut |number, [own, other]| {
        let mut free = ones(!(own | other));
        let moves = [(); CELLS - MARKS].map(|()| free.next().unwrap_or_default());
        let staying = own as usize ^ 1 << (number / (NUMBERS / CELLS));
        if moves.iter().any(|cell| HAS_LINE[staying | 1 << cell]) {
            plies[number] = 1;
        } else {
            open.push((number, moves.map(|cell| (number * CELLS + cell) % NUMBERS)));
        }
    });
    // An even round finds losses, where every move leads to a win; an odd round finds wins.
    for round in 2..u8::MAX {
        let count = open.len();
        open.retain(|&(number, next)| {
            let is_decided = match round % 2 {
                0 => next.iter().all(|&next| plies[next] % 2 == 1),
                _ => next.iter().any(|&next| plies[next] == round - 1),
            };
            if is_decided {
                plies[number] = round;
            }
            !is_decided
        });
        if open.len() == count {
            break;
        }
    }
    plies
}

/// Visits every position with its number and each player's cells. `count` marks are already down.
fn each_position(
    count: usize,
    (number, held): (usize, [u64; 2]),
    visit: &mut impl FnMut(usize, [u64; 2]),
) {
    if count == MARKS {
        return visit(number, held);
    }
    for cell in ones(!(held[0] | held[1]) & ((1 << CELLS) - 1)) {
        let mut more = held;
        more[count % 2] |= 1 << cell;
        each_position(count + 1, (number * CELLS + cell, more), visit);
    }
}
