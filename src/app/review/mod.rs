//! The review: stepping through a game while the coach judges it, and trying side lines.

mod analysis;
mod practice;
mod screen;
mod side_line;
mod state;
mod view;

pub use screen::open;
