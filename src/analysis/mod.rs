//! Plain data that the search produces and the page shows. Nothing here searches or holds any text.

mod advice;
mod candidate;
mod chances;
mod evaluation;
mod pitfall;
mod ranking;
mod remark;
mod request;
mod review;
mod task;
mod value;

pub use advice::Reason;
pub(crate) use advice::{Advice, Feat, Idea, Merit};
pub use candidate::Candidate;
pub(crate) use chances::Chances;
pub(crate) use evaluation::Evaluation;
pub(crate) use pitfall::{Crux, Harm, Pitfall};
pub use ranking::{RankedMove, Ranking};
pub use remark::Grade;
pub(crate) use remark::{Assessment, Benefit, Eval, MoveClass, Remark};
pub use request::{Answer, SearchRequest, Topic};
pub(crate) use review::{Review, Verdict};
pub use task::{Flaw, Key, NoTask, Ruling, Task};
pub use value::{Label, Solution, Value};
