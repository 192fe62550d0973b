//! The review.

pub mod draw;
pub mod input;
