//! Searches that prove, for two players. Each leaves a move out only where an argument shows that
//! it cannot matter.

mod contest;
mod forcing;
mod layout;
mod pairing;
mod solver;
#[cfg(test)]
mod tests;

pub use forcing::Forcing;
pub use solver::{ProvedValue, Solver};
