//! Keeps every cell's features in step with a search.
//!
//! Updates are lazy, as most moves of a VCF are taken back without being evaluated.

use wide::i16x8;

use super::Model;
use super::blocks::{BLOCK_SLOTS, Blocks};
use super::embedding::{Embedding, Features};
use super::network::{Network, PolicyWeights, Units};
use crate::engine::kernel::bits::filled;
use crate::engine::kernel::grid::CELL_SLOTS;
use crate::engine::kernel::threats::Threats;

const NONE: Features = [i16x8::ZERO; 2];

/// An evaluated position on the path from the root.
#[derive(Clone, Copy)]
struct Frame {
    ply: usize,
    /// Where the features that it overwrote begin on the trail.
    trail_start: usize,
    /// The features, summed over the free cells.
    totals: Features,
    units: Units,
}

/// The first layer's outputs.
struct Board {
    cells: [Features; CELL_SLOTS],
    blocks: [u8; CELL_SLOTS],
    /// For each block, the sum of player 0's features less that of player 1's.
    leads: [i16x8; BLOCK_SLOTS],
}

impl Board {
    /// Sets a cell's features, and returns the old ones.
    #[inline(always)]
    fn replace(&mut self, cell: usize, new: Features) -> Features {
        let old = std::mem::replace(&mut self.cells[cell % CELL_SLOTS], new);
        let block = usize::from(self.blocks[cell % CELL_SLOTS]) % BLOCK_SLOTS;
        self.leads[block] += (new[0] - old[0]) - (new[1] - old[1]);
        old
    }
}

pub struct Accumulator {
    embeddings: [Embedding; 2],
    networks: [&'static Network; 2],
    board: Box<Board>,
    blocks: Blocks,
    /// The root's frame, then one for each evaluated position down to the latest. They are changed
    /// in place, as copying one is a slow call in WebAssembly.
    frames: Box<[Frame; CELL_SLOTS]>,
    latest: usize,
    trail: Vec<(usize, Features)>,
}

impl Accumulator {
    /// No move that `threats` has now may be taken back while this is in use.
    pub fn new(models: [&'static Model; 2], threats: &Threats) -> Self {
        let embeddings = models.map(|model| model.embedding);
        let blocks = Blocks(threats.grid());
        let mut board = Box::new(Board {
            cells: [NONE; CELL_SLOTS],
            blocks: [0; CELL_SLOTS],
            leads: [i16x8::ZERO; BLOCK_SLOTS],
        });
        let mut totals = NONE;
        for cell in threats.free_cells() {
            board.blocks[cell] = blocks.of_cell(cell) as u8;
            let features = Embedding::features(embeddings, threats.perspectives()(cell));
            board.replace(cell, features);
            totals = [totals[0] + features[0], totals[1] + features[1]];
        }
        let mut accumulator = Self {
            embeddings,
            networks: models.map(|model| &model.network),
            board,
            blocks,
            frames: filled(Frame {
                ply: threats.ply(),
                trail_start: 0,
                totals,
                units: Units::default(),
            }),
            latest: 0,
            trail: Vec::new(),
        };
        accumulator.frames[0].units = accumulator.units(totals, threats.mover());
        accumulator
    }

    /// The position's score for the mover.
    pub fn score(&mut self, threats: &Threats) -> i32 {
        self.catch_up(threats);
        self.networks[threats.mover() % 2].score(&self.latest().units)
    }

    pub fn policy_weights(&mut self, threats: &Threats) -> PolicyWeights {
        self.catch_up(threats);
        self.networks[threats.mover() % 2].policy_weights(&self.latest().units, threats.mover())
    }

    /// The policy of a free cell, in the position that `policy_weights` came from.
    pub fn policy(&self, policy_weights: &PolicyWeights, cell: usize) -> i32 {
        policy_weights.policy(&self.board.cells[cell % CELL_SLOTS])
    }

    /// Call this after each `unmake` of a move whose position may have been evaluated.
    pub fn take_back(&mut self, threats: &Threats) {
        let &Frame {
            ply, trail_start, ..
        } = self.latest();
        if ply > threats.ply() {
            let board = &mut *self.board;
            for &(cell, features) in self.trail[trail_start..].iter().rev() {
                board.replace(cell, features);
            }
            self.trail.truncate(trail_start);
            self.latest -= 1;
        }
    }

    fn latest(&self) -> &Frame {
        &self.frames[self.latest % CELL_SLOTS]
    }

    fn catch_up(&mut self, threats: &Threats) {
        if self.latest().ply < threats.ply() {
            self.advance(threats);
        }
    }

    #[inline(never)]
    fn advance(&mut self, threats: &Threats) {
        let (trail_start, mut totals) = (self.trail.len(), self.latest().totals);
        let unseen = self.latest().ply..threats.ply();
        let (embeddings, board, perspectives) =
            (self.embeddings, &mut *self.board, threats.perspectives());
        let mut renew = |cell: usize, new: Features| {
            let old = board.replace(cell, new);
            totals = [totals[0] + (new[0] - old[0]), totals[1] + (new[1] - old[1])];
            (cell, old)
        };
        for ply in unseen {
            let (mark, changed) = threats.changes(ply);
            self.trail.extend(
                changed
                    .map(|cell| renew(cell, Embedding::features(embeddings, perspectives(cell)))),
            );
            self.trail.push(renew(mark, NONE));
        }
        self.latest += 1;
        self.frames[self.latest % CELL_SLOTS] = Frame {
            ply: threats.ply(),
            trail_start,
            totals,
            units: self.units(totals, threats.mover()),
        };
    }

    fn units(&self, totals: Features, mover: usize) -> Units {
        let (network, leads) = (self.networks[mover % 2], &self.board.leads);
        let turned = |pair: Features| [pair[mover % 2], pair[(mover + 1) % 2]];
        let [first, second] = turned(network.thresholds);
        // Each region adds at least the threshold, so the sums start one threshold lower for each.
        let mut sums =
            [first, second].map(|threshold| -threshold * self.blocks.region_count() as i16);
        self.blocks.sum_regions(leads, |lead| {
            sums = [
                sums[0].saturating_add(lead.max(first)),
                sums[1].saturating_sub(lead.min(-second)),
            ];
        });
        network.units(turned(totals), turned(sums))
    }
}
