//! Searches that prove, for two players. Each leaves a move out only where an argument shows that
//! it cannot matter.

mod contest;
mod exact;
mod forcing;
mod layout;
mod pairing;
#[cfg(test)]
mod tests;

pub use exact::Exact;
pub use forcing::Forcing;

/// How a game ends for the mover, if both sides play perfectly.
#[derive(Clone, Copy)]
pub enum Outcome {
    Win,
    Draw,
    Loss,
}
