//! Picks the move that is likeliest to win, of those that keep a proved draw in a game for two.

use super::kernel::{Budget, Moves, Threats, TranspositionTable, VctSearch};
use super::searcher::Searcher;
use crate::analysis::Value;

/// Where the board is too open to search to the end, this many likely moves are tried. A reply
/// counts as wrong if it loses to a VCT of `TRAP_VCT_DEPTH` threats.
const TRAP_MOVES: usize = 12;
const TRAP_VCT_DEPTH: usize = 4;
/// The nodes for showing that a trap is safe, on top of the cost of proving the draw.
const SPARE_PROOF_NODES: u64 = 20_000;
/// Even a cell in nobody's line is played now and then.
const LEAST_APPEAL: i32 = 10;
/// This exceeds any player's worth, so worth only breaks ties between equal chances.
const WORTH_SLOTS: i32 = 1 << 16;

/// The chance of a win that cannot be missed. Whole numbers keep mirror images exactly equal.
const SURE: i32 = 1 << 14;
/// Stands for any position in which the hero can be beaten.
const UNSAFE: i32 = -1;
/// The odds that an opponent blocks a winning cell.
const BLOCKING_ODDS: i32 = 3;

/// The best trap, and of equal traps the one that builds most. `safe` is known to keep the draw,
/// and is played if no better move can be shown to.
pub(super) fn best_trap(
    threats: &mut Threats,
    moves: Moves,
    safe: usize,
    budget: &mut Budget,
) -> usize {
    let (hero, nodes) = (threats.mover(), budget.nodes() + SPARE_PROOF_NODES);
    budget.begin_stage(u64::MAX);
    let mut traps = Moves::ranked(moves.take(TRAP_MOVES), |cell| {
        threats.after(cell, |next| {
            // What a four builds is gone once it is blocked.
            let built = next.worth(hero) * i32::from(next.summary_in(1).wins.is_empty());
            chance_of_a_slip(next, budget) * WORTH_SLOTS + built.min(WORTH_SLOTS - 1)
        })
    });
    let is_safe =
        |&cell: &usize| cell == safe || threats.prove_move(cell, nodes, budget) == Ok(Value::Draw);
    traps.find(is_safe).unwrap_or(safe)
}

/// The chance that the mover's next move loses. The more a cell catches the eye, the likelier it is
/// to be played.
fn chance_of_a_slip(threats: &mut Threats, budget: &mut Budget) -> i32 {
    let (free, mut wrong, mut all) = (*threats.playable(), 0, 0);
    for cell in free.iter() {
        if budget.is_late() {
            return 0;
        }
        let weight = i64::from(threats.appeal(cell) + LEAST_APPEAL).pow(2);
        let win = threats.after(cell, |next| {
            VctSearch::new(budget).winning_move(next, TRAP_VCT_DEPTH)
        });
        wrong += weight * i64::from(matches!(win, Ok(Some(_))));
        all += weight;
    }
    (i64::from(SURE) * wrong / all.max(1)) as i32
}

/// The best trap when so few cells are free that every way to go wrong can be counted. Of equal
/// moves, it takes the first. No other search may use the table.
pub(super) fn best_endgame_trap(
    threats: &mut Threats,
    mut moves: Moves,
    table: &mut TranspositionTable,
) -> Option<usize> {
    let hero = threats.mover();
    moves.level();
    moves.min_by_key(|&cell| -threats.after(cell, |next| winning_chance(next, hero, table)))
}

/// The chance of a win for a hero who takes no risk, against an opponent who mostly blocks and else
/// plays anywhere.
fn winning_chance(threats: &mut Threats, hero: usize, table: &mut TranspositionTable) -> i32 {
    let is_heros_turn = threats.mover() == hero;
    if !threats.summary_in(0).wins.is_empty() {
        return if is_heros_turn { SURE } else { UNSAFE };
    }
    if !threats.is_live() {
        return 0;
    }
    if let Some(known) = table.get(threats.key()) {
        return known as i32;
    }
    let (free, blocks) = (*threats.playable(), threats.summary_in(1).wins);
    let block_weight = BLOCKING_ODDS * (threats.free_count() as i32 - 1).max(1);
    let (mut least, mut most, mut sum, mut weights) = (SURE, UNSAFE, 0, 0);
    for cell in free.iter() {
        let chance = threats.after(cell, |next| winning_chance(next, hero, table));
        let weight = if blocks.contains(cell) {
            block_weight
        } else {
            1
        };
        (least, most) = (least.min(chance), most.max(chance));
        (sum, weights) = (sum + weight * chance, weights + weight);
    }
    let chance = match least {
        _ if is_heros_turn => most,
        UNSAFE => UNSAFE,
        _ => sum / weights,
    };
    table.put(threats.key(), chance as u64);
    chance
}

#[cfg(test)]
mod tests {
    use super::{Budget, Moves, best_trap};
    use crate::engine::kernel::Limits;
    use crate::engine::threats_of;
    use crate::rules::{Position, Settings};

    #[test]
    fn a_trap_is_played_only_if_it_keeps_the_draw() {
        let mut position = Position::new(Settings::default());
        position.play("b2".parse().unwrap()).unwrap();
        let (safe, corner, edge) = (0, 8, 1);
        let [offered_a_corner, offered_an_edge] = [corner, edge].map(|offer| {
            let budget = &mut Budget::new(Limits::untimed(1 << 16));
            let moves = Moves::ranked([offer].into_iter(), |_| 0);
            best_trap(&mut threats_of(&position), moves, safe, budget)
        });
        assert_eq!([offered_a_corner, offered_an_edge], [corner, safe]);
    }
}
