//! A Maker-Breaker view of a position, which asks only whether the attacker can force a line.
//! Unlike in the pure game, the defender's own threats still count.
//!
//! It keeps only each side's open lines, as the cells that they still lack, one bit a cell.
//! Positions that differ only in marks that no longer matter become equal.

use crate::engine::kernel::bits::{has_several, mix, ones};

/// A line's share of the potential, if it lacked no cell. Each cell that it lacks halves that.
pub(super) const WHOLE_POTENTIAL: u32 = 256;

/// A line's weight in move ordering, by how many cells it lacks. It falls a little more steeply
/// than the potential.
const PULL: [i32; 9] = [0, 0, 72, 32, 14, 8, 4, 2, 1];
/// The attacker's lines decide the question; the defender's only gain it time.
const ATTACK_WEIGHT: i32 = 4;
const DEFENCE_WEIGHT: i32 = 3;

#[derive(Clone, Default)]
pub(super) struct MakerBreaker {
    pub attack: Vec<u64>,
    pub defence: Vec<u64>,
    pub is_attackers_turn: bool,
    /// One bit for each of the layout's symmetries that still holds.
    pub symmetries: u8,
}

impl MakerBreaker {
    /// Sets this to `parent` after a move on `cell`, without allocating.
    pub fn follow(&mut self, parent: &Self, cell: usize) {
        self.is_attackers_turn = !parent.is_attackers_turn;
        if parent.is_attackers_turn {
            extend_lines(&parent.attack, 1 << cell, &mut self.attack);
            block_lines(&parent.defence, 1 << cell, &mut self.defence);
        } else {
            block_lines(&parent.attack, 1 << cell, &mut self.attack);
            extend_lines(&parent.defence, 1 << cell, &mut self.defence);
        }
    }

    /// Sets this to `other` with a defender who only blocks: the pure Maker-Breaker game.
    pub fn copy_without_defence(&mut self, other: &Self) {
        self.attack.clone_from(&other.attack);
        self.defence.clear();
        (self.is_attackers_turn, self.symmetries) = (other.is_attackers_turn, other.symmetries);
    }

    /// The mover's winning cells, and the other side's.
    pub fn winning_cells(&self) -> (u64, u64) {
        let cells = |lines: &[u64]| union(lines, |line| !has_several(line));
        let (attack, defence) = (cells(&self.attack), cells(&self.defence));
        if self.is_attackers_turn {
            (attack, defence)
        } else {
            (defence, attack)
        }
    }

    /// Twins are two cells that lie in just the same lines of the attacker, and in none of the
    /// defender. The defender answers one with the other at no cost, so those lines are dropped.
    /// Returns the twins.
    pub fn drop_lines_with_twins(&mut self) -> u64 {
        let (mut twins, defended) = (0, union(&self.defence, |_| true));
        loop {
            let count = self.attack.len();
            let mut always_with = [u64::MAX; 64];
            for &line in &self.attack {
                ones(line).for_each(|cell| always_with[cell] &= line);
            }
            let mut unpaired = self.attacked_cells() & !defended;
            for cell in ones(unpaired) {
                let is_unpaired = unpaired >> cell & 1 != 0;
                unpaired &= !(1 << cell);
                let mut others = ones(always_with[cell] & unpaired);
                let twin = others.find(|&other| always_with[other] >> cell & 1 != 0);
                if let Some(twin) = twin.filter(|_| is_unpaired) {
                    unpaired &= !(1 << twin);
                    twins |= 1 << cell | 1 << twin;
                    self.attack.retain(|line| line >> cell & 1 == 0);
                }
            }
            if self.attack.len() == count {
                return twins;
            }
        }
    }

    /// The Erdős-Selfridge potential. While it is under a whole on the defender's turn, or under a
    /// half on the attacker's, the defender can keep it so, and no line is ever completed.
    pub fn potential(&self) -> u32 {
        let shares = self
            .attack
            .iter()
            .map(|line| WHOLE_POTENTIAL >> line.count_ones());
        shares.sum()
    }

    pub fn attacked_cells(&self) -> u64 {
        union(&self.attack, |_| true)
    }

    pub fn cells(&self) -> u64 {
        self.attacked_cells() | union(&self.defence, |_| true)
    }

    /// The cells with a line that misses `cell`. Any other cell is no better a move than `cell`.
    pub fn cells_not_dominated_by(&self, cell: usize) -> u64 {
        let misses = |line: u64| line >> cell & 1 == 0;
        union(&self.attack, misses) | union(&self.defence, misses)
    }

    /// For each cell, the winning cells that the attacker would have after a mark there.
    pub fn attackers_fours(&self) -> [u64; 64] {
        let mut fours = [0; 64];
        for &line in self.attack.iter().filter(|line| line.count_ones() == 2) {
            ones(line).for_each(|cell| fours[cell] |= line ^ 1 << cell);
        }
        fours
    }

    pub fn defenders_fours(&self) -> u64 {
        union(&self.defence, |line| line.count_ones() == 2)
    }

    /// The cells that lie in one line of the attacker and in no other line.
    pub fn lone_cells(&self) -> u64 {
        let (mut once, mut twice) = (0, union(&self.defence, |_| true));
        for &line in &self.attack {
            (once, twice) = (once | line, twice | once & line);
        }
        once & !twice
    }

    /// How good each cell looks, to either side.
    pub fn priorities(&self) -> [i32; 64] {
        let mut priorities = [0; 64];
        for (lines, weight) in [
            (&self.attack, ATTACK_WEIGHT),
            (&self.defence, DEFENCE_WEIGHT),
        ] {
            for &line in lines {
                let pull = PULL[line.count_ones() as usize] * weight;
                ones(line).for_each(|cell| priorities[cell] += pull);
            }
        }
        priorities
    }

    pub fn key(&self) -> u64 {
        let attack = self.attack.iter().map(|&line| mix(line));
        let defence = self.defence.iter().map(|&line| mix(!line));
        let turn = u64::from(self.is_attackers_turn);
        mix(attack.chain(defence).fold(turn, u64::wrapping_add))
    }
}

fn union(lines: &[u64], counts: impl Fn(u64) -> bool) -> u64 {
    let counted = lines
        .iter()
        .map(|&line| if counts(line) { line } else { 0 });
    counted.fold(0, |all, line| all | line)
}

/// Adds a mark to its player's lines. A line that lacks all that a shorter one lacks can never be
/// completed first, and is dropped.
fn extend_lines(lines: &[u64], cell: u64, after: &mut Vec<u64>) {
    after.clear();
    after.extend(
        lines
            .iter()
            .filter(|&line| line & cell != 0)
            .map(|line| line ^ cell),
    );
    let extended = after.len();
    for &line in lines.iter().filter(|&line| line & cell == 0) {
        if after[..extended].iter().all(|shorter| shorter & !line != 0) {
            after.push(line);
        }
    }
}

fn block_lines(lines: &[u64], cell: u64, after: &mut Vec<u64>) {
    after.clear();
    after.extend(lines.iter().filter(|&line| line & cell == 0));
}
