//! Sets puzzles, solves them and judges attempts. Nothing here is an estimate.

mod judge;
mod key;
mod setter;
mod wins;

pub(crate) use judge::judge;
pub(crate) use key::key;
pub(crate) use setter::find_task;
