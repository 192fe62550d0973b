//! The Web Worker, in which the computer and the coach search.

mod client;
pub mod download;
pub mod input;
