//! The best moves of a game for two, from one search. Alpha-beta and the provers take turns, on
//! twice the nodes each round.

mod entry;
mod estimates;
mod proofs;

use super::analyser::Analyser;
use crate::analysis::{Candidate, Value};
use crate::rules::Cell;
use entry::Entry;
use estimates::Estimates;

/// Alpha-beta's nodes in the first round.
const FIRST_ROUND_NODES: u64 = 1_000;

/// What is wanted of an analysis.
#[derive(Clone, Copy)]
pub(crate) struct Query<'a> {
    /// How many of the best moves, at least 1.
    pub lines: usize,
    /// The moves to leave out.
    pub set_aside: &'a [Cell],
    pub detail: Detail,
}

/// How much is to be proved of a move. Each includes those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Detail {
    Value,
    Line,
    Plies,
}

/// What an analysis has found so far.
pub(crate) struct Findings {
    /// The best first.
    pub candidates: Vec<Candidate>,
    /// The position's proved value, and a move that keeps it. That may be one that was set aside.
    pub solution: Option<(Value, Cell)>,
    /// The last depth that alpha-beta has completed, and the nodes of all the searches.
    pub depth: i32,
    pub nodes: u64,
}

/// Is told whenever an analysis has gone deeper. What was found is worked out only if it asks.
pub(crate) type Report<'a, T> = &'a mut dyn FnMut(&dyn Fn() -> T);

struct Search<'a, 'clock> {
    analyser: &'a mut Analyser<'clock>,
    query: Query<'a>,
    /// Every move that is not set aside, the best first.
    entries: Vec<Entry>,
    solution: Option<(Value, Cell)>,
    /// Whether more nodes may yet prove the position as a whole.
    may_solve: bool,
    depth: i32,
}

impl Analyser<'_> {
    /// Analyses an unfinished game for two, until nothing is left to find or the time is up.
    pub fn analyse(&mut self, query: Query, share: f64, report: Report<Findings>) -> Findings {
        self.allow(share, u64::MAX);
        let mut cells = self.likeliest_moves();
        cells.retain(|cell| !query.set_aside.contains(cell));
        let entries = Vec::from_iter(
            (0..)
                .zip(cells)
                .map(|(place, cell)| Entry::new(self, place, cell)),
        );
        let mut estimates = Estimates::new(self.position());
        let mut search = Search {
            may_solve: query.lines < entries.len() || query.lines == 1,
            analyser: self,
            query,
            entries,
            solution: None,
            depth: 0,
        };
        search.sort();
        let mut nodes = FIRST_ROUND_NODES;
        while !search.entries.is_empty() && !search.analyser.budget.is_late() {
            search.analyser.budget.begin_stage(nodes);
            let is_estimated = loop {
                match estimates.deepen(&mut search) {
                    Ok(true) => report(&|| search.findings()),
                    ended => break ended.is_ok(),
                }
            };
            let is_proved = search.prove(nodes);
            if is_proved && (is_estimated || search.is_all_proved()) {
                break;
            }
            report(&|| search.findings());
            nodes = nodes.saturating_mul(2);
        }
        search.findings()
    }
}

impl Search<'_, '_> {
    fn shown(&self) -> &[Entry] {
        &self.entries[..self.query.lines.min(self.entries.len())]
    }

    /// Whether estimates can no longer change the answer.
    fn is_all_proved(&self) -> bool {
        let is_answered = self.solution.is_some() && self.query.lines == 1;
        is_answered || self.entries.iter().all(|it| it.value != Value::Unknown)
    }

    fn sort(&mut self) {
        let is_drawn = matches!(self.solution, Some((Value::Draw, _)));
        for entry in &mut self.entries {
            entry.may_win &= !is_drawn;
        }
        self.entries.sort_unstable_by_key(Entry::rank);
    }

    fn findings(&self) -> Findings {
        let scale = self.analyser.searcher.score_scale();
        let best = self.entries.first().map(|it| (it.value, it.cell));
        let is_whole = self.query.set_aside.is_empty() && self.is_all_proved();
        Findings {
            candidates: Vec::from_iter(self.shown().iter().map(|it| it.candidate(scale))),
            solution: (best.filter(|&(value, _)| value == Value::Win || is_whole))
                .or(self.solution),
            depth: self.depth,
            nodes: self.analyser.budget.nodes(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Game;
    use crate::engine::kernel::Limits;

    #[test]
    fn a_line_is_not_cut_short_when_the_table_overflows() {
        let game = Game::from_moves("15x15x5".parse().unwrap(), "h8 i9 f9").unwrap();
        let looks = std::cell::Cell::new(0.0);
        let limits = Limits {
            now: &|| looks.replace(looks.get() + 1.0),
            deadline: 2_000.0,
            ..Limits::untimed(4_096)
        };
        let query = Query {
            lines: 1,
            set_aside: &[],
            detail: Detail::Line,
        };
        let mut lines = Vec::new();
        Analyser::new(game.position(), limits).analyse(query, 1.0, &mut |findings| {
            lines.push(findings().candidates.remove(0).line);
        });
        lines.dedup();
        assert!(lines.len() > 2);
        assert!(lines.is_sorted_by(|earlier, later| !earlier.starts_with(later)));
    }
}
