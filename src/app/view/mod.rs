//! What the page shows, as plain data.

mod cells;
mod compose;
mod data;
mod read_out;
mod review;

pub use cells::{CellNote, CellSign, CellView};
pub(super) use compose::compose;
pub use data::{LiveView, PlayerView, Role, View};
pub(super) use read_out::read_out;
pub(super) use review::review_view;
pub use review::{Bar, MoveView, ReviewView};
