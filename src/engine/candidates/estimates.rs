//! Alpha-beta's part in an analysis: a score and a line for each move, by iterative deepening.

use super::Search;
use crate::analysis::Value;
use crate::engine::kernel::{Budget, DECIDED, Searched, exact_score};
use crate::engine::position::searcher_of;
use crate::engine::searcher::Estimator;
use crate::rules::Position;

/// This many of the best moves are searched to the full depth. The others are searched less deeply
/// the lower they rank, until they catch up.
const DEEP_LINES: usize = 5;
/// A score is first sought within this of the last.
const ASPIRATION_MARGIN: i32 = 50;
/// A move that looks decided is searched this many times more, for a quicker win or a longer
/// defence.
const DECIDED_ROUNDS: u8 = 4;
/// With its reductions, a search needs about this much depth for each move to see to the end.
const DEPTH_PER_MOVE: usize = 2;
/// With so few moves left, everything is proved at once, and the likeliest of equal moves is the best.
const ENDGAME_MOVES: usize = 9;

/// A search that can be stopped, and taken up again at the move that it had reached.
pub(super) struct Estimates {
    estimator: Box<dyn Estimator>,
    /// The depth that is being searched.
    depth: i32,
    /// The moves that it has yet to search, the best last.
    queue: Vec<Estimate>,
    /// Those that it has searched, the best first.
    done: Vec<Estimate>,
    /// How often each cell has had a decided score.
    decided_rounds: Vec<u8>,
}

struct Estimate {
    cell: usize,
    /// Its place among all the moves when this depth began.
    rank: usize,
    score: i32,
    /// It is empty where the score is only an upper bound.
    line: Vec<usize>,
    /// A proved move is searched only to break ties, and sets no bar for the others.
    is_proved: bool,
}

impl Estimates {
    pub fn new(position: &Position) -> Self {
        Self {
            estimator: searcher_of(position).into_estimator(),
            depth: 0,
            queue: Vec::new(),
            done: Vec::new(),
            decided_rounds: vec![0; position.settings().board().cell_count()],
        }
    }

    /// Completes one more depth. Returns false if more depth could change nothing.
    pub fn deepen(&mut self, search: &mut Search) -> Searched<bool> {
        if self.queue.is_empty() && !self.begin_depth(search) {
            return Ok(false);
        }
        while let Some(mut estimate) = self.queue.pop() {
            let budget = &mut search.analyser.budget;
            let searched = self.search(&mut estimate, search.query.lines, budget);
            if searched.is_err() {
                self.queue.push(estimate);
                return searched.map(|()| true);
            }
            let place = self.done.partition_point(|it| it.score >= estimate.score);
            self.done.insert(place, estimate);
        }
        // Scores of different depths do not compare, so they are taken over together.
        let board = search.analyser.board();
        for found in self.done.drain(..) {
            self.decided_rounds[found.cell] += u8::from(found.score.abs() >= DECIDED);
            let mut entries = search.entries.iter_mut();
            if let Some(entry) = entries.find(|it| board.offset(it.cell) == found.cell) {
                entry.score = found.score;
                // A full table loses the far end of a line, which an earlier depth may have seen.
                let line = Vec::from_iter(found.line.iter().flat_map(|&it| board.cell(it)));
                if !entry.expected.starts_with(&line) {
                    entry.expected = line;
                }
            }
        }
        search.depth = self.depth;
        search.sort();
        Ok(true)
    }

    fn begin_depth(&mut self, search: &Search) -> bool {
        let (board, lines) = (search.analyser.board(), search.query.lines);
        let moves_left = search.analyser.position().moves_left();
        if moves_left <= ENDGAME_MOVES || self.depth as usize >= DEPTH_PER_MOVE * moves_left {
            return false;
        }
        for (rank, entry) in search.entries.iter().enumerate().rev() {
            let (cell, is_proved) = (board.offset(entry.cell), entry.value != Value::Unknown);
            let is_open = !is_proved || rank < lines && entry.plies.is_none();
            if is_open && self.decided_rounds[cell] <= DECIDED_ROUNDS {
                self.queue.push(Estimate {
                    cell,
                    rank,
                    score: entry.score,
                    line: Vec::new(),
                    is_proved,
                });
            }
        }
        // Nothing that is left can beat a move that looks won.
        let is_won = |it: &super::Entry| it.score >= DECIDED;
        if search.shown().iter().all(is_won) && self.queue.iter().all(|it| it.rank >= lines) {
            self.queue.clear();
        }
        self.depth += 1;
        !self.queue.is_empty()
    }

    fn search(&mut self, it: &mut Estimate, lines: usize, budget: &mut Budget) -> Searched<()> {
        // The score that a move must beat to be among the first `count`.
        let [shown_bar, deep_bar] = [lines, lines.min(DEEP_LINES)].map(|count| {
            let mut rivals = self.done.iter().filter(|rival| !rival.is_proved);
            rivals.nth(count - 1).map(|rival| rival.score)
        });
        let reduction = deep_bar.map_or(0, |_| 3 * (it.rank + 1).ilog2() as i32 / 2);
        let mut score = it.score;
        for (depth, bar) in [(self.depth - reduction, shown_bar), (self.depth, deep_bar)] {
            let depth = depth.max(1);
            if let Some(bar) = bar {
                let bound = self
                    .estimator
                    .score(it.cell, depth, (bar, bar + 1), budget)?;
                if bound <= bar {
                    score = if it.line.is_empty() {
                        bound
                    } else {
                        score.min(bar)
                    };
                    break;
                }
            }
            score = exact_score(Some(score), ASPIRATION_MARGIN, |window| {
                self.estimator.score(it.cell, depth, window, budget)
            })?;
            it.line = self.estimator.line(it.cell, budget);
            if depth == self.depth || deep_bar.is_some_and(|bar| score <= bar) {
                break;
            }
        }
        it.score = score;
        Ok(())
    }
}
