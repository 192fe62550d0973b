//! What renju's fouls do to both players' threats.
//!
//! The line patterns know nothing of fouls. After each move their summaries are corrected here, so
//! that the searches can go on trusting them: a four can be played, and a fork or a double wins.

use super::side::Summary;
use super::{CellSet, Tactic, Threats};
use crate::engine::kernel::kinds::FORK_THREAT;
use crate::rules::Goban;

/// Three stones are played between White's double and Black's reply to its fork. If Black had no
/// point left for that reply, the game would be drawn.
const SPARE_POINTS: usize = 4;

#[derive(Clone, Copy, Default)]
struct Corrected {
    summaries: [Summary; 2],
    /// The free points that the mover may play.
    playable: CellSet,
}

pub struct Fouls {
    black: usize,
    goban: Goban,
    /// One for each position on the way from the root. It never shrinks.
    path: Vec<Corrected>,
    ply: usize,
}

impl Fouls {
    /// No move that `threats` has now may be taken back.
    pub fn new(threats: &Threats, black: usize) -> Self {
        let mut fouls = Self {
            black,
            goban: Goban::default(),
            path: Vec::new(),
            ply: 0,
        };
        for cell in 0..threats.grid.cell_count() {
            if let Some(owner) = threats.owner(cell) {
                fouls.goban.toggle(cell, owner == black);
            }
        }
        fouls.correct(threats);
        fouls
    }

    pub fn summary(&self, player: usize) -> &Summary {
        &self.path[self.ply].summaries[player % 2]
    }

    pub fn playable(&self) -> &CellSet {
        &self.path[self.ply].playable
    }

    /// Follows the move that `threats` has just made.
    #[inline(never)]
    pub fn push(&mut self, cell: usize, threats: &Threats) {
        self.goban.toggle(cell, threats.mover != self.black);
        self.ply += 1;
        self.correct(threats);
    }

    pub fn pop(&mut self, cell: usize, owner: usize) {
        self.goban.toggle(cell, owner == self.black);
        self.ply -= 1;
    }

    fn correct(&mut self, threats: &Threats) {
        if self.path.len() == self.ply {
            self.path.push(Corrected::default());
        }
        let (goban, black, white) = (&self.goban, self.black % 2, (self.black + 1) % 2);
        let Corrected {
            summaries,
            playable,
        } = &mut self.path[self.ply];
        (summaries[0], summaries[1]) = (threats.sides[0].summary, threats.sides[1].summary);

        let mut suspects = summaries[black].forks;
        suspects |= summaries[black].doubles;
        let forbidden = CellSet::from_iter(suspects.iter().filter(|&it| goban.foul(it).is_some()));
        summaries[black].forks -= forbidden;
        summaries[black].fours -= forbidden;
        // A three may prove false, so Black's doubles are left to the search.
        summaries[black].doubles = CellSet::default();
        *playable = threats.free;
        if threats.mover == black {
            *playable -= forbidden;
        }

        let own = &mut summaries[white];
        if !suspects.is_empty() {
            // A four that Black may not block is as good as a fork. The four's own stone can change
            // that, either way.
            for four in threats.sides[white].summary.fours.iter() {
                let mut blocks = threats.winning_cells_after(four, white);
                let is_foul = |block| goban.with(four, false).foul(block).is_some();
                let wins = blocks.any(|block| suspects.contains(block) && is_foul(block));
                own.fours.toggle_if(wins, four);
                own.forks.toggle_if(wins, four);
            }
        }
        // White's double could free a forbidden point for a four that holds it up.
        if !forbidden.is_empty() {
            own.doubles = CellSet::default();
        }
        let mut spare = threats.free.iter().filter(|&it| goban.stays_allowed(it));
        if !(own.forks.is_empty() && own.doubles.is_empty())
            && spare.nth(SPARE_POINTS - 1).is_none()
        {
            own.fours |= own.forks;
            (own.forks, own.doubles) = Default::default();
        }
    }
}

impl Threats {
    /// Whether only a mark on a fork's cell or its winning cells can spoil it. In renju a stone
    /// elsewhere can, if it makes a point forbidden or allowed.
    pub fn is_plain_fork(&self, cell: usize, player: usize) -> bool {
        match &self.fouls {
            None => true,
            Some(fouls) if player != fouls.black => {
                self.prospect(cell, player).tactic() >= Tactic::Fork
            }
            // With the open four and one three at most, no white stone can make the point a foul.
            Some(_) => {
                self.kinds(cell, player)
                    .iter()
                    .filter(|&&it| it >= FORK_THREAT)
                    .count()
                    < 3
            }
        }
    }

    /// Whether a player has a cell that is no fork now, but could become one through a move that is
    /// not in line with it. That needs renju.
    pub fn has_latent_fork(&self, player: usize) -> bool {
        let lines = &self.sides[player].summary;
        self.fouls.as_ref().is_some_and(|fouls| {
            !lines.forks.is_empty() || player != fouls.black && !lines.fours.is_empty()
        })
    }
}
