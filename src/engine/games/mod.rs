//! Each rule set that the kernel cannot play, in the form that the generic search needs.

#[doc(hidden)]
pub mod gravity;
mod lines;
mod misere;
#[cfg(test)]
mod tests;
mod ultimate;
mod vanish;

pub use gravity::Gravity;
pub use misere::Misere;
pub use ultimate::Ultimate;
pub use vanish::Vanish;
