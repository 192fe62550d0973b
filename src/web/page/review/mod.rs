//! The review and its side lines.

pub mod draw;
pub mod input;
