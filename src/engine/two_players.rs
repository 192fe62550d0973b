//! The kernel for two players at full strength: proves what it can, and estimates the rest.

use super::generic::{expected_line, prover};
use super::kernel::model::weights::LINE_LENGTHS;
use super::kernel::{
    Aim, Budget, DECIDED, Grid, Moves, Progress, ProvedValue, RootSearch, Searched, Solver,
    Threats, VctSearch, forced,
};
use super::searcher::Analysis;
use super::traps::{best_endgame_trap, best_trap};
use crate::analysis::Value;

/// Alpha-beta's nodes in the first round. Each round doubles them.
const FIRST_ROUND_NODES: u64 = 4_000;
/// When solving, the solver gets this many nodes for each of alpha-beta's.
const SOLVING_RATIO: u64 = 2;
/// Where the solver also runs, the VCT search gets one node for this many of its.
const VCT_DIVISOR: u64 = 4;

/// The subject that lets a search carry on from the last move's table. It is `None` where the old
/// entries would mislead: provers share the table on a small board, and with no model the
/// evaluation favours whoever is searching.
pub(super) fn subject_of(threats: &Threats) -> Option<u64> {
    let Grid {
        width,
        height,
        in_a_row,
        rule,
    } = threats.grid();
    let is_kept =
        threats.players() == 2 && LINE_LENGTHS.contains(&in_a_row) && !Solver::fits(threats);
    // A key leaves out whose turn it is, which follows from who started.
    let starter = (threats.mover() + threats.mark_count()) % 2;
    let facts = [width, height, in_a_row, rule.number(), starter];
    is_kept.then(|| {
        facts
            .into_iter()
            .fold(0, |all, fact| all << u8::BITS | fact as u64)
    })
}

/// Searches `moves`, though a proof may return any move. Returns `None` if there is no move to
/// choose from.
pub(super) fn analyse(
    threats: &mut Threats,
    mut moves: Moves,
    aim: Aim,
    budget: &mut Budget,
) -> Option<Analysis> {
    let mover = threats.mover();
    let found = |(value, cell), score| Some(Analysis::of_two(value, cell, mover, score));
    if let Some(win) = threats.summary_in(0).wins.first() {
        return found((Value::Win, win), 0);
    }
    if !threats.is_live() {
        return found((Value::Draw, threats.playable().first()?), 0);
    }
    if aim == Aim::Play && moves.len() == 1 {
        return found((Value::Unknown, moves.next()?), 0);
    }
    let is_small = Solver::fits(threats);
    let mut root = RootSearch::new(threats, moves.clone(), aim)?;
    if aim == Aim::Play && root.is_drawn_endgame() {
        let trap = best_endgame_trap(threats, moves, &mut budget.table)?;
        return found((Value::Draw, trap), 0);
    }
    if aim == Aim::Play && !is_small {
        // A proof would take time from the search, and seldom change its move.
        budget.begin_stage(u64::MAX);
        let _ = root.advance_with(threats, budget, &report);
        return found((Value::Unknown, root.best), root.score);
    }
    let ratio = match aim {
        Aim::Solve if is_small => SOLVING_RATIO,
        _ => 1,
    };
    let mut nodes = FIRST_ROUND_NODES;
    // The searches take turns. Each finds its earlier work in the table.
    while !budget.is_late() {
        budget.begin_stage(nodes);
        let is_settled = root.advance_with(threats, budget, &report).is_ok();
        if aim == Aim::Solve && root.score >= DECIDED {
            return found((Value::Win, root.best), root.score);
        }
        // Not every reply to an opening move was searched, so a loss there is not proved.
        if aim == Aim::Solve && root.score <= -DECIDED && opening_replies(threats).is_none() {
            return found((Value::Loss, root.best), root.score);
        }

        match prove(threats, root.best, nodes * ratio, budget) {
            Ok(Some((Value::Draw, safe))) if aim == Aim::Play => {
                return found((Value::Draw, best_trap(threats, moves, safe, budget)), 0);
            }
            Ok(Some(proved)) => return found(proved, root.score),
            Ok(None) if is_settled => break,
            _ => nodes *= 2,
        }
    }
    found((Value::Unknown, root.best), root.score)
}

/// Tells any watcher of the depth that the search has completed.
fn report(root: &RootSearch, threats: &mut Threats, budget: &Budget) {
    if let Some(watcher) = budget.watcher() {
        watcher(&Progress {
            depth: root.depth,
            score: root.score,
            line: expected_line(threats, root.best, &budget.table),
            nodes: budget.nodes(),
        });
    }
}

/// Proves the value, with `nodes` nodes for each prover, and finds a move that keeps it: `guess` if
/// that does. It is `None` if more nodes would not help.
pub(super) fn prove(
    threats: &mut Threats,
    guess: usize,
    nodes: u64,
    budget: &mut Budget,
) -> Searched<Option<(Value, usize)>> {
    if let Some(win) = threats.summary_in(0).wins.first() {
        return Ok(Some((Value::Win, win)));
    }
    if !threats.is_live() {
        return Ok(Some((Value::Draw, guess)));
    }
    let is_small = Solver::fits(threats);
    budget.begin_stage(if is_small { nodes / VCT_DIVISOR } else { nodes });
    match prove_by_vct(threats, guess, budget) {
        Ok(None) | Err(_) if is_small => {
            budget.begin_stage(nodes);
            solve(threats, guess, budget).map(Some)
        }
        by_vct => by_vct,
    }
}

/// Solves a position that is small enough. Where the solver's arguments do not hold, every move is
/// tried.
fn solve(threats: &mut Threats, guess: usize, budget: &mut Budget) -> Searched<(Value, usize)> {
    match Solver::new(threats, budget) {
        Some(mut solver) => solver
            .solve(guess)
            .map(|(outcome, cell)| (value_of(outcome), cell)),
        None => prover::solve(threats, guess, true, budget),
    }
}

/// The moves worth a search. If there is just one, no other is better.
pub(super) fn root_moves(threats: &Threats) -> Moves {
    let moves = match forced(threats) {
        Some(blocks) => Moves::among(threats, blocks.iter()),
        None if threats.players() > 2 => Moves::all(threats),
        None => opening_replies(threats).unwrap_or_else(|| Moves::playable(threats)),
    };
    // The game is lost if there are none. Spoiling one of the forks then looks best, where renju
    // allows that.
    let forks = || Moves::among(threats, threats.summary_in(1).forks.iter());
    let some = |moves: Moves| Some(moves).filter(|it| !it.is_empty());
    (some(moves).or_else(|| some(forks()))).unwrap_or_else(|| Moves::all(threats))
}

/// A first mark that has room on every side is answered next to it. The estimate prefers room of
/// one's own, which loses more games.
pub(super) fn opening_replies(threats: &Threats) -> Option<Moves> {
    let Grid { width, height, .. } = threats.grid();
    let room = threats.grid().in_a_row - 1;
    let mark = (0..width * height).find(|&cell| threats.owner(cell).is_some())?;
    let has_room = |at: usize, side: usize| at >= room && at + room < side;
    let applies = threats.mark_count() == 1
        && has_room(mark % width, width)
        && has_room(mark / width, height);
    let steps = [1, width - 1, width, width + 1].into_iter();
    applies.then(|| Moves::among(threats, steps.flat_map(|step| [mark - step, mark + step])))
}

/// Proves a win or a loss by VCT. The guess is tried first, as it is the quickest win that was seen
/// and need not be a threat.
fn prove_by_vct(
    threats: &mut Threats,
    guess: usize,
    budget: &mut Budget,
) -> Searched<Option<(Value, usize)>> {
    VctSearch::new(budget).deepen(|vct, depth| {
        if threats.after(guess, |next| vct.is_lost(next, depth))? {
            return Ok(Some((Value::Win, guess)));
        }
        if let Some(cell) = vct.winning_move(threats, depth)? {
            return Ok(Some((Value::Win, cell)));
        }
        Ok(vct.is_lost(threats, depth)?.then_some((Value::Loss, guess)))
    })
}

fn value_of(outcome: ProvedValue) -> Value {
    match outcome {
        ProvedValue::Win => Value::Win,
        ProvedValue::Draw => Value::Draw,
        ProvedValue::Loss => Value::Loss,
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::engine::kernel::LineRule::{self, Exact, Freestyle, Renju};

    fn subject(
        side: usize,
        in_a_row: usize,
        rule: LineRule,
        players: usize,
        starter: usize,
    ) -> Option<u64> {
        let grid = Grid {
            width: side,
            height: 15,
            in_a_row,
            rule,
        };
        let mut threats = Threats::new(grid, players, &vec![None; side * 15], starter);
        let before = subject_of(&threats);
        assert_eq!(threats.after(0, |next| subject_of(next)), before);
        before
    }

    #[test]
    fn a_table_is_kept_only_for_the_same_large_game_between_two() {
        let kept = [
            subject(15, 5, Freestyle, 2, 0),
            subject(14, 5, Freestyle, 2, 0),
            subject(15, 6, Freestyle, 2, 0),
            subject(15, 5, Exact, 2, 0),
            subject(15, 5, Renju { black: 0 }, 2, 0),
            subject(15, 5, Renju { black: 1 }, 2, 0),
            subject(15, 5, Freestyle, 2, 1),
        ];
        assert_eq!(BTreeSet::from_iter(kept.iter().flatten()).len(), kept.len());
        assert_eq!(subject(4, 5, Freestyle, 2, 0), None);
        assert_eq!(subject(15, 7, Freestyle, 2, 0), None);
        assert_eq!(subject(15, 5, Freestyle, 3, 0), None);
    }
}
