//! The review.

pub mod draw;
pub mod input;
mod move_list;
