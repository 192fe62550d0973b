//! The kinds of shape that a mark can make along one line.

/// The number of kinds of shape. Kinds are numbered from the weakest.
pub const KINDS: usize = 1 << KIND_BITS;
pub const KIND_BITS: usize = 4;
// Each constant is the first kind of its group. Kind 0 has no room for a line.
pub const FAINT: usize = 1;
pub const CLOSED_THREE_SHORT: usize = 4;
pub const OPEN_THREE_SHORT: usize = 6;
pub const FOUR_THREAT: usize = 9;
pub const FORK_THREAT: usize = 11;
pub const FOUR: usize = 13;
pub const FORK: usize = 14;
pub const LINE: usize = 15;
