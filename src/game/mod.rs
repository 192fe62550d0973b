//! The public game, and the worker's answers: the rules and the engine behind one set of verbs.

mod answer;
mod examiner;
mod hint;
mod platform;
mod search_options;
mod searches;
mod session;
mod verbs;

pub use answer::{answer, answer_with_reports};
pub use examiner::Examiner;
pub use hint::Hint;
pub(crate) use platform::{fresh_id, now_ms, unix_ms};
pub use search_options::SearchOptions;
pub use searches::{Oversight, TABLE_BYTES, choose_move, choose_side, propose_opening};
pub use session::{Outcome, Session};
pub(crate) use session::{THINKING_MS, news, overlay};
pub use verbs::{Game, GameOptions, position_of};
