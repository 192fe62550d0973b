//! Where the model's weights come from: games of the engine against itself, and a fit to them.

mod descent;
mod fit;
mod policy;
mod record;
mod samples;
mod self_play;
#[cfg(test)]
mod tests;
mod value;

pub use fit::Fit;
pub use self_play::SelfPlay;
