//! Where the model's weights come from: games of the engine against itself, and a fit to them.

mod descent;
mod fit;
mod network;
mod record;
mod samples;
mod self_play;
mod tables;
#[cfg(test)]
mod tests;

pub use fit::Fit;
pub use self_play::SelfPlay;
