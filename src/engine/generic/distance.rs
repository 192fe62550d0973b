//! Proves whether one of two players wins within a number of their own moves. Unlike VCT, it tries
//! quiet moves too, so a "no" is as exact as a "yes".

use super::{Known, Ranked, Tree};
use crate::engine::kernel::bits::mix;
use crate::engine::kernel::ranked::take_best;
use crate::engine::kernel::{Budget, Searched, Stopped};

/// Keeps this search's entries in the table apart from the prover's.
const KEY_SALT: u64 = 0x3c6e_f372_fe94_f82b;

pub fn wins_within(
    tree: &mut impl Tree,
    attacker: usize,
    moves: usize,
    budget: &mut Budget,
) -> Searched<bool> {
    search(tree, attacker, moves, &mut Vec::new(), budget)
}

pub fn shortest_win(tree: &mut impl Tree, winner: usize, budget: &mut Budget) -> Searched<usize> {
    for moves in 0..=tree.moves_left() {
        if wins_within(tree, winner, moves, budget)? {
            return Ok(moves);
        }
    }
    Err(Stopped)
}

/// `stack` has the moves of every position on the way from the root.
fn search(
    tree: &mut impl Tree,
    attacker: usize,
    moves: usize,
    stack: &mut Vec<Ranked>,
    budget: &mut Budget,
) -> Searched<bool> {
    let is_attack = tree.mover() == attacker;
    // Where a line loses, the game ends one ply after the winner's last move.
    let max_plies = 2 * moves + usize::from(!is_attack);
    match tree.known() {
        Some(Known::Win { winner, plies }) => return Ok(winner == attacker && plies <= max_plies),
        Some(Known::Draw) => return Ok(false),
        None if moves == 0 || !tree.may_win_within(attacker, moves) => return Ok(false),
        None => {}
    }
    let key = tree.key() ^ mix(KEY_SALT ^ (2 * moves + attacker) as u64);
    if let Some(found) = budget.table.get(key) {
        return Ok(found != 0);
    }
    let (start, mut wins) = (stack.len(), !is_attack);
    match is_attack {
        true => tree.list_attacks(moves, stack),
        false => tree.list(stack),
    }
    while let Some((_, cell)) = take_best(stack, start) {
        budget.spend_node()?;
        let left = moves - usize::from(is_attack);
        if tree.after(cell, |next| search(next, attacker, left, stack, budget))? == is_attack {
            wins = is_attack;
            break;
        }
    }
    stack.truncate(start);
    budget.table.put(key, wins.into());
    Ok(wins)
}
