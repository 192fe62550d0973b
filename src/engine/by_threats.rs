//! The kernel as a [`Searcher`], for the rule sets that are a race for lines anywhere on the board.

use fastrand::Rng;

use super::generic::{Known, Ranked, Tree, distance, expected_line, prover};
use super::kernel::model::weights::{LINE_LENGTHS, SCORE_SCALE};
use super::kernel::multiplayer::Effort;
use super::kernel::{
    Aim, Budget, FOUR_THREAT, Grid, Limits, LineRule, MoveScorer, Moves, QuickResult, Searched,
    Solver, Stopped, Tactic, Threats, WIN, Window, forced, max_n, multiplayer, priority,
    quick_result,
};
use super::levels;
use super::searcher::{Analysis, Estimator, Searcher};
use super::two_players::{analyse, opening_replies, prove, root_moves, subject_of};
use crate::analysis::Value;
use crate::rules::Level;

const QUICK_PROOF_NODES: u64 = 2_000;
/// The provers' nodes for each of alpha-beta's in an analysis, and where the solver applies.
const PROVING_RATIO: u64 = 2;
const SMALL_PROVING_RATIO: u64 = 8;
/// [`Searcher::score_scale`] for renju, whose model is too sure, and for lines too long for a model,
/// where nearly every game is drawn.
const RENJU_SCORE_SCALE: i32 = 350;
const LONG_LINE_SCORE_SCALE: i32 = 4096;

impl Searcher for Threats {
    fn make(&mut self, cell: usize) {
        self.make(cell);
    }

    fn unmake(&mut self) {
        self.unmake();
    }

    fn winning_cells(&self, turns: usize) -> Vec<usize> {
        likeliest_first(self, self.summary_in(turns).wins.iter())
    }

    fn fork_cells(&self, turns: usize) -> Vec<usize> {
        // Renju's summary also counts a four that may not be blocked.
        let is_fork =
            |&it: &usize| self.prospect(it, self.mover_in(turns)).tactic() >= Tactic::Fork;
        likeliest_first(self, self.summary_in(turns).forks.iter().filter(is_fork))
    }

    fn glance(&self, cell: usize, turns: usize) -> i32 {
        let lines = self.prospects(cell, self.mover_in(turns));
        lines.iter().map(|line| line.promise()).sum()
    }

    fn choose(&mut self, level: Level, random: &mut Rng, limits: Limits) -> Option<usize> {
        if is_large_and_empty(self) {
            // No search could tell the openings of a large board apart, and people expect the
            // middle.
            Some(middle(self.grid(), random))
        } else if matches!(level, Level::Beginner | Level::Easy) {
            levels::easy(self, random)
        } else if let Some(cell) = forced(self).and_then(|it| levels::likeliest(self, it, random)) {
            // It blocks even when it is lost anyway, as not blocking looks like a bug.
            Some(cell)
        } else if level == Level::Medium || !self.is_live() {
            levels::medium(self, random)
        } else if level == Level::Hard {
            levels::hard(self, random, &mut Budget::new(limits))
        } else {
            let moves = root_moves(self).shuffled(|moves| shuffle(moves, random));
            let subject = subject_of(self).filter(|_| limits.may_remember);
            let budget = &mut Budget::with_subject(limits, subject);
            Some(match self.players() {
                2 => analyse(self, moves, Aim::Play, budget)?.cell,
                _ => multiplayer::search(self, moves, Effort::full(self), budget)?,
            })
        }
    }

    fn remembers(&self) -> bool {
        subject_of(self).is_some()
    }

    fn solve(&mut self, random: &mut Rng, budget: &mut Budget) -> Option<Analysis> {
        let moves = root_moves(self).shuffled(|moves| shuffle(moves, random));
        analyse(self, moves, Aim::Solve, budget)
    }

    fn advise(&mut self, is_open: &dyn Fn(usize) -> bool, budget: &mut Budget) -> Option<Analysis> {
        if let Some(cell) = self.summary_in(0).wins.first() {
            return Some(Analysis::of_two(Value::Win, cell, 0, 0));
        }
        let mut moves = root_moves(self);
        moves.retain(is_open);
        budget.begin_stage(u64::MAX);
        let (cell, scores) = max_n::search(self, &moves, budget)?;
        Some(Analysis {
            value: Value::Unknown,
            cell,
            scores,
        })
    }

    fn customary_moves(&self) -> Vec<usize> {
        match opening_replies(self).filter(|_| self.players() == 2) {
            _ if is_large_and_empty(self) => vec![middle(self.grid(), &mut Rng::with_seed(0))],
            replies => Vec::from_iter(replies.unwrap_or_default()),
        }
    }

    fn into_estimator(self: Box<Self>) -> Box<dyn Estimator> {
        Box::new(MoveScorer::new(*self))
    }

    fn score_scale(&self) -> i32 {
        match self.grid() {
            Grid { in_a_row, .. } if in_a_row >= LINE_LENGTHS.end => LONG_LINE_SCORE_SCALE,
            Grid {
                rule: LineRule::Renju { .. },
                ..
            } => RENJU_SCORE_SCALE,
            _ => SCORE_SCALE,
        }
    }

    fn proving_ratio(&self) -> u64 {
        match Solver::fits(self) {
            true => SMALL_PROVING_RATIO,
            false => PROVING_RATIO,
        }
    }

    fn known_after(&mut self, cell: usize) -> Option<Known> {
        let (winner, plies) = (self.mover(), 0);
        match self.summary_in(0).wins.contains(cell) {
            true => Some(Known::Win { winner, plies }),
            false => self.after(cell, |next| next.known()),
        }
    }

    fn prove(
        &mut self,
        guess: usize,
        nodes: u64,
        budget: &mut Budget,
    ) -> Searched<Option<(Value, usize)>> {
        prove(self, guess, nodes, budget)
    }

    fn prove_move(&mut self, cell: usize, nodes: u64, budget: &mut Budget) -> Searched<Value> {
        if self.summary_in(0).wins.contains(cell) {
            return Ok(Value::Win);
        }
        self.after(cell, |next| match next.players() {
            _ if !next.summary_in(0).wins.is_empty() => Ok(Value::Loss),
            _ if !next.is_live() => Ok(Value::Draw),
            2 if budget.is_late() => Err(Stopped),
            2 => {
                let guess = root_moves(next).next().unwrap_or_default();
                let proved = prove(next, guess, nodes, budget)?;
                Ok(proved.map_or(Value::Unknown, |(value, _)| value.reversed()))
            }
            _ => Ok(Value::Unknown),
        })
    }

    fn can_guarantee(&mut self, needs_win: bool, budget: &mut Budget) -> Searched<bool> {
        prover::can_guarantee(self, needs_win, budget)
    }

    fn wins_within(&mut self, player: usize, moves: usize, budget: &mut Budget) -> Searched<bool> {
        distance::wins_within(self, player, moves, budget)
    }

    fn shortest_win(&mut self, winner: usize, budget: &mut Budget) -> Searched<usize> {
        distance::shortest_win(self, winner, budget)
    }

    fn likeliest_moves(&self) -> Vec<usize> {
        // Even a lost player should be seen to answer a threat.
        let mut cells = Vec::from_iter(root_moves(self));
        let mut others = Moves::all(self);
        others.retain(|cell| !cells.contains(&cell));
        cells.extend(others);
        cells
    }

    fn can_hold(&mut self, player: usize, budget: &mut Budget) -> bool {
        budget.begin_stage(QUICK_PROOF_NODES);
        let mover_attacks = self.mover() != player;
        Solver::new(self, budget)
            .is_some_and(|mut it| it.can_force_a_line(mover_attacks) == Ok(false))
    }
}

impl Estimator for MoveScorer {
    fn score(
        &mut self,
        cell: usize,
        depth: i32,
        window: Window,
        budget: &mut Budget,
    ) -> Searched<i32> {
        self.score_of(cell, depth, window, budget)
    }

    fn line(&mut self, cell: usize, budget: &Budget) -> Vec<usize> {
        expected_line(&mut self.threats, cell, &budget.table)
    }
}

/// The generic prover makes the proofs that the kernel's solver cannot: for three or four players,
/// for exactly K and for renju.
impl Tree for Threats {
    fn players(&self) -> usize {
        self.players()
    }

    fn mover(&self) -> usize {
        self.mover()
    }

    fn moves_left(&self) -> usize {
        self.free_count()
    }

    fn key(&self) -> u64 {
        self.key()
    }

    fn make(&mut self, cell: usize) {
        self.make(cell);
    }

    fn unmake(&mut self) {
        self.unmake();
    }

    fn known(&self) -> Option<Known> {
        let won = |turns, plies| {
            Some(Known::Win {
                winner: self.mover_in(turns),
                plies,
            })
        };
        if self.players() > 2 {
            return match self.summary_in(0).wins.is_empty() {
                true => (!self.is_live()).then_some(Known::Draw),
                false => won(0, 1),
            };
        }
        match quick_result(self, 0) {
            QuickResult::Known(0) => Some(Known::Draw),
            QuickResult::Known(score) => won(usize::from(score < 0), (WIN - score.abs()) as usize),
            _ => None,
        }
    }

    fn list(&self, moves: &mut Vec<Ranked>) {
        let ranked = |cell| (priority(self, cell), cell);
        match forced(self) {
            // A cell in nobody's line counts too: an opponent may use it to leave the win to
            // another.
            _ if self.players() > 2 => moves.extend(self.free_cells().map(ranked)),
            Some(blocks) => moves.extend(Moves::among(self, blocks.iter()).map(ranked)),
            None => moves.extend(Moves::playable(self).map(ranked)),
        }
    }

    fn can_win(&self, player: usize) -> bool {
        self.free_cells()
            .any(|cell| self.kinds(cell, player) != [0; 4])
    }

    fn may_win_within(&self, player: usize, moves: usize) -> bool {
        let own = self.summary_in(usize::from(player != self.mover()));
        let may_fork = !own.forks.is_empty() || self.has_latent_fork(player);
        moves > 2 || !own.wins.is_empty() || moves == 2 && may_fork
    }

    /// A win in three moves must fork on its second, so its first leaves a line at most two marks
    /// short, unless the fork is there already and only a foul stands in its way.
    fn list_attacks(&self, within: usize, moves: &mut Vec<Ranked>) {
        if within > 3 || forced(self).is_some() || within == 3 && self.has_latent_fork(self.mover())
        {
            return self.list(moves);
        }
        let builds = |&cell: &usize| {
            let kinds = self.kinds(cell, self.mover());
            kinds.iter().any(|&kind| kind >= FOUR_THREAT)
        };
        let cells = self.playable().iter().filter(builds);
        moves.extend(cells.map(|cell| (priority(self, cell), cell)));
    }
}

/// Shuffles alike on every platform. `Rng::shuffle` gives another order where `usize` has another
/// width.
fn shuffle<T>(items: &mut [T], random: &mut Rng) {
    for place in 1..items.len() {
        items.swap(place, random.u32(..=place as u32) as usize);
    }
}

fn likeliest_first(threats: &Threats, cells: impl Iterator<Item = usize>) -> Vec<usize> {
    Moves::ranked(cells, |cell| priority(threats, cell)).collect()
}

fn is_large_and_empty(threats: &Threats) -> bool {
    threats.mark_count() == 0 && !Solver::fits(threats)
}

fn middle(Grid { width, height, .. }: Grid, random: &mut Rng) -> usize {
    let mut halfway = |side: usize| (side - usize::from(random.bool())) / 2;
    halfway(height) * width + halfway(width)
}
