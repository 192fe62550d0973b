//! The Web Worker, in which the computer and the coach search.

mod client;
mod connect;

pub use client::start;
pub use connect::{Follow, connect};
