//! How much search each move and position deserves. The figures come from matches.
//!
//! Depths are in sixteenths of a move. Scores and policy are on the model's scales.

pub(super) const PLY: i32 = 16;

/// An answer to a fork threat costs less than a move: there are few, and games turn on them.
pub(super) const ANSWER_COST: i32 = 8;
/// An estimate means little with a fork in the air, so that is played out this far past the depth.
pub(super) const ANSWER_OVERRUN: i32 = 34;
/// The longest run of checks that is looked for where the depth has run out.
pub(super) const MAX_VCF_FOURS: i32 = 6;

/// The root's window reaches this far either side of its last score, from this depth on.
pub(super) const ASPIRATION_MARGIN: i32 = 42;
pub(super) const ASPIRATION_DEPTH: i32 = 80;

// The functions below give the reasons for these.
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
/// Those two are in so many parts.
const FINE_STEPS: i32 = 64;
const REDUCTION_AT_CUT: i32 = 8;
const REDUCTION_FOR_FOUR: i32 = 15;
const PV_RELIEF: i32 = 32;
const ROOT_RELIEF: i32 = 7;

/// Added to the policy: for a perfect history, and for the reply that last refuted the same move.
pub(super) const HISTORY_POLICY: i16 = 42;
pub(super) const COUNTER_MOVE_POLICY: i16 = 13;
/// What a refutation adds to a history, for each move of depth.
pub(super) const HISTORY_PER_PLY: i32 = 49;

/// A lead that the depth left is unlikely to undo.
pub(super) fn futility_margin(depth: i32) -> i32 {
    FUTILITY_BASE + FUTILITY_PER_PLY * depth / PLY
}

/// A lag that only a run of checks is likely to make up for.
pub(super) fn razor_margin(depth: i32, is_threatened: bool) -> i32 {
    RAZOR_BASE + RAZOR_IF_THREATENED * i32::from(is_threatened) + RAZOR_PER_PLY * depth.max(0) / PLY
}

/// Near the leaves, a later move than this is hardly ever the best.
pub(super) fn max_moves(depth: i32) -> i32 {
    (MOVES_BASE + MOVES_PER_PLY * depth / PLY + PLY - 1) / PLY
}

/// Nor is one that the model doubts more than this.
pub(super) fn max_policy_gap(depth: i32, is_threatened: bool) -> i32 {
    GAP_BASE + GAP_IF_THREATENED * i32::from(is_threatened) + GAP_PER_PLY * depth / PLY
}

/// A move after the first, which is searched less deeply until it proves better.
pub(super) struct LateMove {
    /// How many came before it.
    pub rank: i32,
    pub policy_gap: i32,
    /// A check that the first look does not justify mostly just puts off the inevitable.
    pub is_four: bool,
    /// Where the first move was expected to refute and did not, the next are unlikely to.
    pub is_cut_node: bool,
    /// An error on the principal line changes the move that is played.
    pub is_pv: bool,
    pub is_root: bool,
}

impl LateMove {
    /// The more doubtful and the later a move, and the more depth there is to spare, the greater.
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

/// To base 2 and in sixteenths, along straight lines between the powers.
pub(super) fn log(number: i32) -> i32 {
    let whole = (number | 1).ilog2();
    PLY * (whole as i32 - 1) + ((PLY * number) >> whole)
}
