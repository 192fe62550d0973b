//! Proves what one player can force, by trying every move that a game lists. Three or four players
//! are taken to play as one against that player (the paranoid search). Nothing less is a proof, as
//! nobody can tell whom the others will stop.

use super::{Goal, Known, Ranked, Tree};
use crate::analysis::Value;
use crate::engine::kernel::bits::mix;
use crate::engine::kernel::ranked::{best_first, bring_to_front, take_best};
use crate::engine::kernel::{Budget, Searched};

/// The value for a mover who cannot win at once in a game for two, and a move that keeps it. The
/// move is `guess` if that keeps it. A mover with no `hope` of a win is first tested for a draw, as
/// failing that settles the value.
pub fn solve(
    tree: &mut impl Tree,
    guess: usize,
    hope: bool,
    budget: &mut Budget,
) -> Searched<(Value, usize)> {
    let (player, mut moves) = (tree.mover(), Vec::new());
    tree.list(&mut moves);
    let mut cells = best_first(moves);
    bring_to_front(&mut cells, &guess);
    let mut find = |needs_win| {
        for &cell in &cells {
            if tree.after(cell, |next| {
                next.can_reach(Goal { player, needs_win }, budget)
            })? {
                return Ok(Some(cell));
            }
        }
        Ok(None)
    };
    let first = find(hope)?;
    let [win, draw] = match (hope, first) {
        (true, None) => [None, find(false)?],
        (false, Some(_)) => [find(true)?, first],
        _ => [first; 2],
    };
    Ok(match (win, draw) {
        (Some(cell), _) => (Value::Win, cell),
        (_, Some(cell)) => (Value::Draw, cell),
        _ => (Value::Loss, guess),
    })
}

/// Whether the mover can force a win or, without `needs_win`, a draw. Short wins are looked for
/// first.
pub fn can_guarantee(tree: &mut impl Tree, needs_win: bool, budget: &mut Budget) -> Searched<bool> {
    let (player, end) = (tree.mover(), tree.moves_left());
    let goal = Goal { player, needs_win };
    for depth in (0..end).step_by(tree.players()).filter(|_| needs_win) {
        if Prover::new(tree, goal, budget).succeeds(depth)? {
            return Ok(true);
        }
    }
    can_reach(tree, goal, budget)
}

pub fn can_reach(tree: &mut impl Tree, goal: Goal, budget: &mut Budget) -> Searched<bool> {
    let depth = tree.moves_left();
    Prover::new(tree, goal, budget).succeeds(depth)
}

impl Goal {
    pub fn is_met_by(self, known: Known) -> bool {
        match known {
            Known::Win { winner, .. } => winner == self.player,
            Known::Draw => !self.needs_win,
        }
    }
}

struct Prover<'a, 'clock, T> {
    tree: &'a mut T,
    goal: Goal,
    budget: &'a mut Budget<'clock>,
    /// The moves of every position on the way from the root.
    moves: Vec<Ranked>,
}

impl<'a, 'clock, T: Tree> Prover<'a, 'clock, T> {
    fn new(tree: &'a mut T, goal: Goal, budget: &'a mut Budget<'clock>) -> Self {
        let moves = Vec::new();
        Self {
            tree,
            goal,
            budget,
            moves,
        }
    }

    /// A game that lasts over `depth` more moves counts as drawn.
    fn succeeds(&mut self, depth: usize) -> Searched<bool> {
        let (tree, Goal { player, needs_win }) = (&*self.tree, self.goal);
        if let Some(known) = tree.known() {
            return Ok(self.goal.is_met_by(known));
        }
        let mut contenders = (0..tree.players()).filter(|&other| (other == player) == needs_win);
        if depth == 0 || !contenders.any(|contender| tree.can_win(contender)) {
            return Ok(!needs_win);
        }
        let query = (depth * tree.players() + player) * 2 + usize::from(needs_win);
        let key = tree.key() ^ mix(!(query as u64));
        if let Some(found) = self.budget.table.get(key) {
            return Ok(found != 0);
        }
        let (start, is_players_turn) = (self.moves.len(), tree.mover() == player);
        tree.list(&mut self.moves);
        let mut succeeds = !is_players_turn;
        while let Some((_, cell)) = take_best(&mut self.moves, start) {
            self.budget.spend_node()?;
            self.tree.make(cell);
            let outcome = self.succeeds(depth - 1);
            self.tree.unmake();
            if outcome? == is_players_turn {
                succeeds = is_players_turn;
                break;
            }
        }
        self.moves.truncate(start);
        self.budget.table.put(key, succeeds.into());
        Ok(succeeds)
    }
}
