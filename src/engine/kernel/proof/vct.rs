//! Victory by continuous threats (VCT), on a board of any size.
//!
//! The attacker plays only fours and fork threats, so a win may be missed. The defender tries every
//! move that does not lose at once, its own fours included, so a win that is found is real.

use crate::engine::kernel::budget::{Budget, Searched};
use crate::engine::kernel::moves::{Moves, answers_to_forks};
use crate::engine::kernel::threats::Threats;

/// Keeps VCT entries in the table apart from alpha-beta's, which has the same keys.
const KEY_SALT: u64 = 0x6a09_e667_f3bc_c908;

/// Marks a table entry as a winning move. Any other entry is the depth at which none was found.
const IS_WIN: u64 = 1 << 32;
const ANY_DEPTH: usize = u16::MAX as usize;

/// A VCT search. Its `depth` counts the attacker's threats before the final fork, and forced blocks
/// are free.
pub struct VctSearch<'a, 'clock> {
    budget: &'a mut Budget<'clock>,
    /// Whether a greater depth might find more.
    was_cut_short: bool,
}

impl<'a, 'clock> VctSearch<'a, 'clock> {
    pub fn new(budget: &'a mut Budget<'clock>) -> Self {
        Self {
            budget,
            was_cut_short: false,
        }
    }

    /// Deepens a search iteratively, until it finds something or has seen all that it can.
    pub fn deepen<T>(
        &mut self,
        mut search: impl FnMut(&mut Self, usize) -> Searched<Option<T>>,
    ) -> Searched<Option<T>> {
        for depth in 0..ANY_DEPTH {
            self.was_cut_short = false;
            let found = search(self, depth)?;
            if found.is_some() || !self.was_cut_short {
                return Ok(found);
            }
        }
        Ok(None)
    }

    /// A move with which the mover forces a win.
    pub fn winning_move(&mut self, threats: &mut Threats, depth: usize) -> Searched<Option<usize>> {
        self.budget.spend_node()?;
        let (own, other) = (threats.summary_in(0), threats.summary_in(1));
        if let Some(win) = own.wins.first() {
            return Ok(Some(win));
        }
        if let Some(block) = other.wins.first() {
            let wins = threats.playable().contains(block)
                && threats.after(block, |next| self.succumbs_to_threat(next, depth))?;
            return Ok(wins.then_some(block));
        }
        if let Some(fork) = own.forks.first() {
            return Ok(Some(fork));
        }
        if depth == 0 {
            self.was_cut_short = true;
            return Ok(None);
        }
        let key = threats.key() ^ KEY_SALT;
        match self.budget.table.get(key) {
            Some(found) if found & IS_WIN != 0 => return Ok(Some((found ^ IS_WIN) as usize)),
            Some(searched) if searched >= depth as u64 => {
                self.was_cut_short |= searched < ANY_DEPTH as u64;
                return Ok(None);
            }
            _ => {}
        }
        let was_cut_short_before = std::mem::take(&mut self.was_cut_short);
        for cell in Moves::threatening(threats) {
            if threats.after(cell, |next| self.succumbs_to_threat(next, depth - 1))? {
                self.budget.table.put(key, IS_WIN | cell as u64);
                self.was_cut_short |= was_cut_short_before;
                return Ok(Some(cell));
            }
        }
        let searched = if self.was_cut_short { depth } else { ANY_DEPTH };
        self.budget.table.put(key, searched as u64);
        self.was_cut_short |= was_cut_short_before;
        Ok(None)
    }

    /// Whether the mover loses after every move, threatened or not.
    pub fn is_lost(&mut self, threats: &mut Threats, depth: usize) -> Searched<bool> {
        let (own, other) = (threats.summary_in(0), threats.summary_in(1));
        if !own.wins.is_empty() || !other.wins.is_empty() || !other.forks.is_empty() {
            return self.succumbs_to_threat(threats, depth);
        }
        Ok(threats.is_live() && self.all_lose(threats, Moves::all(threats), depth)?)
    }

    /// Whether the mover is threatened, and loses after every answer.
    fn succumbs_to_threat(&mut self, threats: &mut Threats, depth: usize) -> Searched<bool> {
        let (own, other) = (threats.summary_in(0), threats.summary_in(1));
        let answers = match other.wins.len() {
            _ if !own.wins.is_empty() || threats.is_stalemate() => None,
            0 if !own.forks.is_empty() => None,
            0 => answers_to_forks(threats),
            1 => Some(other.wins),
            _ => return Ok(true),
        };
        match answers {
            Some(answers) => self.all_lose(threats, Moves::among(threats, answers.iter()), depth),
            None => Ok(false),
        }
    }

    fn all_lose(&mut self, threats: &mut Threats, moves: Moves, depth: usize) -> Searched<bool> {
        for cell in moves {
            if threats
                .after(cell, |next| self.winning_move(next, depth))?
                .is_none()
            {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
