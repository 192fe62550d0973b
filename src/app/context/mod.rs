//! What every screen works on: the game on the board, the store, the worker's jobs, and what the
//! page is to do next.

mod jobs;
mod notice;
mod place;
mod screen;
mod state;
mod stopwatch;
mod sync;
mod unbeatable;

pub use jobs::{Job, Receipt};
pub use notice::Notice;
pub use screen::{Help, Navigation, Reply, Screen, Sheet, StoreTask, ready, task};
pub use state::{Change, Context};
