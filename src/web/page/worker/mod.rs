//! The Web Worker, in which the computer and the coach search.

pub mod client;
pub mod input;
