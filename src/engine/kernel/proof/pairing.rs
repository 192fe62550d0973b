//! A draw by pairing: if every line holds both cells of some pair, and no cell is in two pairs, the
//! defender answers each cell with its partner.

use crate::engine::kernel::bits::ones;

/// With more lines than this, no pairing is looked for.
const MAX_LINES: usize = 64;
/// What a pair costs for taking one cell from another line, by how many cells that line has left.
const COVERED: i32 = 10;
/// What it costs to take one cell from another line, by how many that line has to spare.
const CROWDED: [i32; 9] = [0, 0, 1000, 12, 5, 3, 2, 1, 1];

/// Looks for a pairing, and returns the paired cells. It is greedy, so `None` proves nothing.
pub(super) fn find(lines: &[u64]) -> Option<u64> {
    let mut storage = [0; MAX_LINES];
    let mut uncovered = storage.get_mut(..lines.len())?;
    uncovered.copy_from_slice(lines);
    let mut paired = 0;
    while let Some(&tightest) = uncovered.iter().min_by_key(|line| line.count_ones()) {
        let pair = best_pair(tightest, uncovered)?;
        paired |= pair;
        let mut kept = 0;
        for place in 0..uncovered.len() {
            if uncovered[place] & pair != pair {
                uncovered[kept] = uncovered[place] & !pair;
                kept += 1;
            }
        }
        uncovered = &mut uncovered[..kept];
    }
    Some(paired)
}

fn best_pair(line: u64, lines: &[u64]) -> Option<u64> {
    let gain = |pair: u64, other: u64| match other & pair {
        0 => 0,
        shared if shared == pair => COVERED,
        _ => -CROWDED[other.count_ones() as usize],
    };
    let mut best = (i32::MIN, None);
    for first in ones(line) {
        for second in ones(line).take_while(|&second| second < first) {
            let pair = 1 << first | 1 << second;
            let gained = lines.iter().map(|&other| gain(pair, other)).sum();
            if gained > best.0 {
                best = (gained, Some(pair));
            }
        }
    }
    best.1
}
