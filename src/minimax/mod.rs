//! Minimax as a textbook has it, for the screen that shows how the computer thinks and for the
//! tests. The engine shares no code with it.

mod census;
mod method;
mod textbook;
mod trace;

pub use census::Census;
pub use method::Method;
pub use textbook::{Score, value};
pub use trace::Worth;
pub(crate) use trace::{Trace, TraceStep};
