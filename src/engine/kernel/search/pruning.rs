//! The margins for pruning and reductions. The figures come from matches.
//!
//! Depths are in sixteenths of a move. Scores and policy are on the model's scales.

pub(super) const PLY: i32 = 16;

/// An answer to a fork threat costs less than a move: there are few, and games turn on them.
pub(super) const ANSWER_COST: i32 = 8;
/// A static evaluation means little while a fork is threatened, so such a position is searched this
/// far past the depth.
pub(super) const ANSWER_OVERRUN: i32 = 34;
/// The most fours in a VCF that the quiescence search looks for.
pub(super) const MAX_VCF_FOURS: i32 = 6;

/// The aspiration window reaches this far either side of the last score, from `ASPIRATION_DEPTH`
/// on.
pub(super) const ASPIRATION_MARGIN: i32 = 42;
pub(super) const ASPIRATION_DEPTH: i32 = 80;

// The functions below explain these constants.
const FUTILITY_BASE: i32 = 15;
const FUTILITY_PER_PLY: i32 = 73;
const RAZOR_BASE: i32 = 183;
const RAZOR_PER_PLY: i32 = 153;
const RAZOR_IF_THREATENED: i32 = 78;
const MOVES_BASE: i32 = 42;
const MOVES_PER_PLY: i32 = 20;
const GAP_BASE: i32 = 39;
const GAP_PER_PLY: i32 = 15;
const GAP_IF_THREATENED: i32 = 20;

const REDUCTION_BASE: i32 = 28;
const REDUCTION_BY_GAP: i32 = 33;
const REDUCTION_BY_RANK: i32 = 17;
/// `REDUCTION_BY_GAP` and `REDUCTION_BY_RANK` are divided by this.
const FINE_STEPS: i32 = 64;
const REDUCTION_AT_CUT: i32 = 8;
const REDUCTION_FOR_FOUR: i32 = 15;
const PV_RELIEF: i32 = 32;
const ROOT_RELIEF: i32 = 7;

/// The policy bonuses for a perfect history and for the counter move.
pub(super) const HISTORY_POLICY: i16 = 42;
pub(super) const COUNTER_MOVE_POLICY: i16 = 13;
/// What a cutoff adds to a history, for each move of depth.
pub(super) const HISTORY_PER_PLY: i32 = 49;

/// The lead over beta that the remaining depth is unlikely to undo.
pub(super) fn futility_margin(depth: i32) -> i32 {
    FUTILITY_BASE + FUTILITY_PER_PLY * depth / PLY
}

/// The lag behind beta that only a VCF is likely to make up for.
pub(super) fn razor_margin(depth: i32, is_threatened: bool) -> i32 {
    RAZOR_BASE + RAZOR_IF_THREATENED * i32::from(is_threatened) + RAZOR_PER_PLY * depth.max(0) / PLY
}

/// The limit for late move pruning. Near the leaves, a later move is hardly ever the best.
pub(super) fn max_moves(depth: i32) -> i32 {
    (MOVES_BASE + MOVES_PER_PLY * depth / PLY + PLY - 1) / PLY
}

/// The limit for policy pruning. Near the leaves, a move with a larger gap is hardly ever the best.
pub(super) fn max_policy_gap(depth: i32, is_threatened: bool) -> i32 {
    GAP_BASE + GAP_IF_THREATENED * i32::from(is_threatened) + GAP_PER_PLY * depth / PLY
}

/// A move after the first, which is searched less deeply until it proves better.
pub(super) struct LateMove {
    /// How many moves came before this one.
    pub rank: i32,
    pub policy_gap: i32,
    /// A four that fails at reduced depth mostly just delays a loss.
    pub is_four: bool,
    /// Where the first move was expected to cause a cutoff and did not, later moves are unlikely
    /// to.
    pub is_cut_node: bool,
    /// An error on the principal variation changes the move that is played.
    pub is_pv: bool,
    pub is_root: bool,
}

impl LateMove {
    /// The late move reduction. It grows with the policy gap, the move's rank and the depth.
    pub fn reduction(self, depth: i32) -> i32 {
        let lateness = log(1 + self.rank) * log(1 + depth.max(0) / PLY);
        let reduction = REDUCTION_BASE
            + (REDUCTION_BY_GAP * self.policy_gap + REDUCTION_BY_RANK * lateness / PLY)
                / FINE_STEPS
            + REDUCTION_FOR_FOUR * i32::from(self.is_four)
            + REDUCTION_AT_CUT * i32::from(self.is_cut_node)
            - PV_RELIEF * i32::from(self.is_pv)
            - ROOT_RELIEF * i32::from(self.is_root);
        reduction.max(0)
    }
}

/// The base 2 logarithm in sixteenths, interpolated linearly between powers of two.
pub(super) fn log(number: i32) -> i32 {
    let whole = (number | 1).ilog2();
    PLY * (whole as i32 - 1) + ((PLY * number) >> whole)
}
