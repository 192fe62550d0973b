//! The ways in which the page can be used. Each has its own state, message and offers.

mod coaching;
mod mode;
mod play;
mod practice;
mod review;
mod switch;
mod turn;
mod values;
mod watch;

pub use mode::Offer;
pub(super) use mode::{Mode, Prompt, ReviewMode, Scene, Shown};
pub(super) use review::Reviewing;
pub(super) use switch::Modes;
