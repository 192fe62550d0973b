//! Move generation and static move ordering.

use super::grid::LineRule;
use super::ranked::take_best;
use super::threats::{CellSet, Tactic, Threats};

/// The cells that the mover must choose from: its own winning cells, or else those of the first
/// opponent who has more of them than the players in between can block.
pub fn forced(threats: &Threats) -> Option<&CellSet> {
    (0..threats.players()).find_map(|turns| {
        let wins = &threats.summary_in(turns).wins;
        (!wins.is_empty() && wins.len() >= turns).then_some(wins)
    })
}

/// The moves that may spoil every fork of the opponent's, in a game for two. `None` if the opponent has
/// no fork.
fn fork_spoilers(threats: &Threats) -> Option<CellSet> {
    let (forks, opponent) = (&threats.summary_in(1).forks, threats.mover_in(1));
    let mut spoilers = *threats.playable();
    for fork in forks
        .iter()
        .filter(|&it| threats.is_plain_fork(it, opponent))
    {
        let (mut cells, mut count) = (CellSet::default(), 0);
        for cell in threats.winning_cells_after(fork, opponent) {
            cells.toggle(cell);
            count += 1;
        }
        if count > 2 {
            cells = CellSet::default();
        }
        cells.toggle(fork);
        spoilers &= cells;
    }
    (!forks.is_empty()).then_some(spoilers)
}

/// The moves that spoil every fork of the opponent's, and the mover's own fours. Any other move
/// loses. `None` if the opponent has no fork.
pub fn answers_to_forks(threats: &Threats) -> Option<CellSet> {
    let mut answers = fork_spoilers(threats)?;
    answers |= threats.summary_in(0).fours;
    answers |= threats.summary_in(0).forks;
    Some(answers)
}

/// How good a cell looks to the mover, for what it builds and what it spoils. It is 0 exactly
/// when the cell is in nobody's line.
pub fn priority(threats: &Threats, cell: usize) -> i32 {
    let spoilt =
        (1..threats.players()).map(|turns| threats.prospect(cell, threats.mover_in(turns)));
    3 * threats.prospect(cell, threats.mover()).worth() + 2 * spoilt.map(|p| p.worth()).sum::<i32>()
}

/// Moves, handed out best first.
#[derive(Clone, Default)]
pub struct Moves(Vec<(i32, u16)>);

impl Moves {
    /// The moves on those of these cells that may be played. A cell in nobody's line is no better
    /// than any other, so it is left out unless a mark can hurt its owner.
    pub fn among(threats: &Threats, cells: impl Iterator<Item = usize>) -> Self {
        let mut moves = Vec::with_capacity(threats.free_count());
        for cell in cells {
            let priority = priority(threats, cell);
            let is_listed = match threats.grid().rule {
                LineRule::Freestyle => priority > 0,
                _ => threats.playable().contains(cell),
            };
            if is_listed {
                moves.push((priority, cell as u16));
            }
        }
        Self(moves)
    }

    pub fn all(threats: &Threats) -> Self {
        Self::among(threats, threats.free_cells())
    }

    /// Every move that does not lose to a fork. It needs two players, and no winning cell on the
    /// board.
    pub fn playable(threats: &Threats) -> Self {
        match answers_to_forks(threats) {
            Some(answers) => Self::among(threats, answers.iter()),
            None => Self::all(threats),
        }
    }

    /// The moves that make a threat.
    pub fn threatening(threats: &Threats) -> Self {
        let threatens = |&cell: &_| threats.prospect(cell, threats.mover()).tactic() > Tactic::None;
        Self::among(threats, threats.free_cells().filter(threatens))
    }

    /// The moves on these cells, with priorities that the caller gives.
    pub fn ranked(cells: impl Iterator<Item = usize>, mut rank: impl FnMut(usize) -> i32) -> Self {
        Self(cells.map(|cell| (rank(cell), cell as u16)).collect())
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn retain(&mut self, is_kept: impl Fn(usize) -> bool) {
        self.0.retain(|&(_, cell)| is_kept(cell.into()));
    }

    /// Decides the order among moves of equal priority.
    pub fn shuffled(mut self, shuffle: impl FnOnce(&mut [(i32, u16)])) -> Self {
        shuffle(&mut self.0);
        self
    }

    /// Makes all priorities equal.
    pub fn level(&mut self) {
        self.0.iter_mut().for_each(|(priority, _)| *priority = 0);
    }
}

impl Iterator for Moves {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        take_best(&mut self.0, 0).map(|(_, cell)| cell.into())
    }
}
