//! Searches that prove, for two players. Each leaves a move out only where an argument shows that
//! it cannot matter.

mod layout;
mod maker_breaker;
mod pairing;
mod solver;
#[cfg(test)]
mod tests;
mod vct;

pub use solver::{ProvedValue, Solver};
pub use vct::VctSearch;
