//! The exact value of a position in which at most 64 cells still matter.
//!
//! The solver asks twice whether one side can force a line: first of the mover, then of the
//! opponent. A spare mark never hurts its owner, which is what lets the arguments below leave moves
//! out.

use super::layout::{Layout, cells_that_matter};
use super::maker_breaker::{MakerBreaker, WHOLE_POTENTIAL};
use super::pairing;
use crate::engine::kernel::bits::{has_several, ones};
use crate::engine::kernel::budget::{Budget, Searched};
use crate::engine::kernel::grid::LineRule;
use crate::engine::kernel::threats::Threats;

/// Above this potential, a defence by blocks alone is too rare to look for.
const BLOCKING_POTENTIAL: u32 = WHOLE_POTENTIAL * 5 / 4;
/// The nodes for showing that the preferred move is as good as the proved one, on top of the cost
/// of that proof.
const NODES_FOR_PREFERENCE: u64 = 20_000;
const EVERY_CELL: u64 = u64::MAX;

/// How a game ends for the mover, if both sides play perfectly.
#[derive(Clone, Copy)]
pub enum ProvedValue {
    Win,
    Draw,
    Loss,
}

#[derive(Clone, Copy)]
struct Proof {
    attacker_wins: bool,
    /// The relevance zone: the proof would stand if the losing side held every other cell. This is
    /// true only where the defender has no lines, and is not read elsewhere.
    zone: u64,
}

fn proof(attacker_wins: bool, zone: u64) -> Proof {
    Proof {
        attacker_wins,
        zone,
    }
}

pub struct Solver<'a, 'clock> {
    layout: Layout,
    budget: &'a mut Budget<'clock>,
    /// A pool of games to reuse, so that the search allocates nothing.
    spare: Vec<MakerBreaker>,
}

impl<'a, 'clock> Solver<'a, 'clock> {
    pub fn fits(threats: &Threats) -> bool {
        cells_that_matter(threats).is_some()
    }

    /// Returns `None` when too many cells matter, or where a spare mark can hurt its owner.
    pub fn new(threats: &Threats, budget: &'a mut Budget<'clock>) -> Option<Self> {
        Some(Self {
            layout: Layout::new(threats).filter(|_| threats.grid().rule == LineRule::Freestyle)?,
            budget,
            spare: Vec::new(),
        })
    }

    /// The value for a mover who has no winning cell, and a move that keeps it. The move is
    /// `preferred` if that can be shown to keep the value.
    pub fn solve(&mut self, preferred: usize) -> Searched<(ProvedValue, usize)> {
        if self.layout.maker_breaker(true).cells() == 0 {
            return Ok((ProvedValue::Draw, preferred));
        }
        for (mover_attacks, value) in [(true, ProvedValue::Win), (false, ProvedValue::Draw)] {
            let (game, before) = (
                self.layout.maker_breaker(mover_attacks),
                self.budget.nodes(),
            );
            if let (_, Some(place)) = self.try_moves(&game, game.cells(), 0)? {
                let nodes = self.budget.nodes() - before + NODES_FOR_PREFERENCE;
                let is_as_good = self.succeeds(&game, preferred, nodes);
                return Ok((
                    value,
                    if is_as_good {
                        preferred
                    } else {
                        self.layout.cell(place)
                    },
                ));
            }
        }
        Ok((ProvedValue::Loss, preferred))
    }

    /// Whether the mover, or else its opponent, can force a line.
    pub fn can_force_a_line(&mut self, mover_attacks: bool) -> Searched<bool> {
        Ok(self
            .judge(&mut self.layout.maker_breaker(mover_attacks))?
            .attacker_wins)
    }

    fn succeeds(&mut self, game: &MakerBreaker, cell: usize, nodes: u64) -> bool {
        let Some(place) = self.layout.place(cell) else {
            return false;
        };
        self.budget.begin_stage(nodes);
        let tried = self.try_moves(game, 1 << place, 0);
        matches!(tried, Ok((_, Some(_))))
    }

    fn judge(&mut self, game: &mut MakerBreaker) -> Searched<Proof> {
        self.budget.spend_node()?;
        let attacks = game.is_attackers_turn;
        let (own_wins, blocks) = game.winning_cells();
        if own_wins != 0 {
            return Ok(proof(attacks, own_wins));
        }
        if has_several(blocks) {
            return Ok(proof(!attacks, blocks));
        }
        let twins = if blocks == 0 {
            game.drop_lines_with_twins()
        } else {
            0
        };
        let potential = game.potential();
        if potential < WHOLE_POTENTIAL >> u32::from(attacks) {
            return Ok(proof(false, game.attacked_cells() | twins));
        }

        // The winner goes in the lowest bit of the key, which leaves the entry's whole word for the
        // zone.
        let key = game.key() & !1;
        let recall = |wins| Some(proof(wins, self.budget.table.get(key | u64::from(wins))?));
        let mut found = match recall(true).or_else(|| recall(false)) {
            Some(known) => known,
            None if blocks != 0 => self.try_moves(game, blocks, blocks)?.0,
            None if attacks => self.attack(game, potential)?,
            None => self.defend(game)?,
        };
        self.budget
            .table
            .put(key | u64::from(found.attacker_wins), found.zone);
        if !found.attacker_wins {
            found.zone |= twins;
        }
        Ok(found)
    }

    fn attack(&mut self, game: &MakerBreaker, potential: u32) -> Searched<Proof> {
        let fours = game.attackers_fours();
        if let Some(fork) = (0..64).find(|&cell| has_several(fours[cell])) {
            return Ok(proof(true, fours[fork] | 1 << fork));
        }
        if let Some(paired) = pairing::find(&game.attack) {
            return Ok(proof(false, paired));
        }
        // If blocks alone hold, the defender's lines do not matter. Without them far more
        // positions are equal, and zones apply.
        if potential < BLOCKING_POTENTIAL && !game.defence.is_empty() {
            let mut simpler = self.spare.pop().unwrap_or_default();
            simpler.copy_without_defence(game);
            let found = self.judge(&mut simpler)?;
            self.spare.push(simpler);
            if !found.attacker_wins {
                return Ok(found);
            }
        }
        // A four whose block is of no other use to either side is a free mark.
        match ones(game.lone_cells()).find(|&cell| fours[cell] != 0) {
            Some(block) => Ok(self.try_moves(game, fours[block], EVERY_CELL)?.0),
            None => Ok(self.try_moves(game, game.cells(), 0)?.0),
        }
    }

    /// A move that neither spoils every fork nor makes a four loses, and is not tried.
    fn defend(&mut self, game: &MakerBreaker) -> Searched<Proof> {
        let (mut moves, mut zone) = (game.cells(), 0);
        let fours = game.attackers_fours();
        for fork in (0..64).filter(|&cell| has_several(fours[cell])) {
            let spoilers = if fours[fork].count_ones() == 2 {
                fours[fork]
            } else {
                0
            };
            moves &= 1 << fork | spoilers | game.defenders_fours();
            zone |= 1 << fork | fours[fork];
        }
        Ok(self.try_moves(game, moves, zone)?.0)
    }

    /// Finds one of `moves` that succeeds for the mover. `zone` holds the cells of the argument
    /// that ruled out all other moves.
    fn try_moves(
        &mut self,
        game: &MakerBreaker,
        mut moves: u64,
        mut zone: u64,
    ) -> Searched<(Proof, Option<usize>)> {
        let attacks = game.is_attackers_turn;
        let priorities = if has_several(moves) {
            game.priorities()
        } else {
            [0; 64]
        };
        let mut next = self.spare.pop().unwrap_or_default();
        let mut success = None;
        while let Some(cell) = ones(moves).max_by_key(|&cell| priorities[cell]) {
            let (symmetries, images) = self.layout.split_symmetries(game.symmetries, cell);
            next.follow(game, cell);
            next.symmetries = symmetries;
            let found = self.judge(&mut next)?;
            if found.attacker_wins == attacks {
                (success, zone) = (Some(cell), found.zone | 1 << cell);
                break;
            }
            moves &= game.cells_not_dominated_by(cell) & !images;
            if game.defence.is_empty() {
                // The same proof refutes every move outside its zone.
                moves &= found.zone;
            }
            zone |= if images == 0 {
                found.zone | u64::from(attacks) << cell
            } else {
                EVERY_CELL
            };
        }
        self.spare.push(next);
        Ok((proof(success.is_some() == attacks, zone), success))
    }
}
