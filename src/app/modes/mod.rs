//! The ways in which the page can be used. Each has its own state, message and offers.

mod by_link;
mod coaching;
mod live;
mod mode;
mod play;
mod practice;
mod press;
mod puzzle;
mod review;
mod side_line;
mod switch;
mod turn;
mod values;
mod watch;

pub(super) use live::{AwaitingLive, Live};
pub use mode::Offer;
pub(super) use mode::{Mode, Prompt, ReviewMode, Scene, Shown};
pub use puzzle::Calendar;
pub(super) use puzzle::Puzzling;
pub(super) use review::Reviewing;
pub(super) use switch::Modes;
