//! Hints, move values and reviews, as data and as sentences for a child.
//!
//! A sentence states only what was computed or proved. A judgement says "looks" or "seems".

mod comments;
mod hint;
mod lines;
mod reason;
mod remark;
mod review;
mod values;
mod words;

pub use hint::Hint;
pub(crate) use hint::{Advice, hint};
pub use reason::Reason;
pub use remark::Grade;
pub(crate) use remark::{Remark, Standing, remark};
pub(crate) use review::Review;
pub use values::Label;
pub(crate) use values::move_values;
